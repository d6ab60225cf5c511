/** Meeting an attack: the defender's choice, their roll, and any Counter, which may be countered in turn. */

import type { Context } from "../../engine/context.js";
import { fingerprint } from "../../engine/controls.js";
import {
  answerer,
  findPrompt,
  keepAsking,
  markAnswered,
  newPrompt,
  type PromptRef,
  refuseAsSettled,
} from "../../engine/prompts.js";
import { requireNotOnTheBrink } from "../../engine/rights.js";
import { throwFor } from "../../engine/rolling.js";
import { pay } from "../../engine/things.js";
import { type Hit, hitSchema, type Met, type Strike } from "../../model/attempts.js";
import { type Character, whoIs } from "../../model/character.js";
import type { Prompts } from "../../model/prompts.js";
import { enemyOf } from "../../rules/enemy.js";
import { refuse } from "../../rules/refusal.js";
import { automaticDefence, type Choice, defencesOf, TAKE_IT } from "./defences.js";
import { damageOf, landHit, landMiss, neededAgainst, resultOf } from "./hits.js";
import { isDropped } from "./targets.js";
import { barredWords, defenceNames } from "./words.js";

/** A dodge that needs no roll leaves no answer for a greater attack to beat. */
type Meeting = Met & { countered?: boolean };

/** A hit is defended at once where no choice is needed, and otherwise the defender is asked. */
export function meetAttack(ctx: Context, attacker: Character, defender: Character, hit: Hit): Meeting {
  const choice = automaticDefence(ctx, defender, attacker, hit);
  if (choice) return resolveAttack(ctx, attacker, defender, hit, choice);
  const prompt = newPrompt(ctx, [defender], { kind: "defence", attackerId: attacker.id, ...hitSchema.parse(hit) });
  keepAsking(ctx, prompt);
  return { id: defender.id, promptId: prompt.id };
}

function findAttack(
  here: Context,
  ref: PromptRef,
): { ctx: Context; prompt: Prompts["defence"]; defender: Character; attacker: Character } {
  const { ctx, prompt } = findPrompt(here, ref, "defence");
  const defender = answerer(ctx, prompt);
  return { ctx, prompt, defender, attacker: ctx.records.characters.get(prompt.attackerId) ?? refuseAsSettled() };
}

/** `thing` is the fingerprint of what blocks. */
export function defend(
  here: Context,
  ref: PromptRef,
  { defence, thing }: { defence: Choice["defence"]; thing?: string },
): void {
  const { ctx, prompt, defender, attacker } = findAttack(here, ref);
  const { open, barred } = defencesOf(ctx, defender, attacker, prompt);
  if (defence !== "take-it") requireNotOnTheBrink(ctx, defender);
  const choice =
    [TAKE_IT, ...open].find(
      (one) => one.defence === defence && (!one.thing || fingerprint(one.thing.name) === thing),
    ) ?? refuse(`${defender.name} cannot ${defenceNames[defence]} this attack. ${barredWords(barred)}`.trim());
  markAnswered(ctx, prompt, [defender]);
  resolveAttack(ctx, attacker, defender, prompt, choice);
}

/** Makes the best defence the standing one, and meets this attack with it. */
export function defendFromNowOn(here: Context, ref: PromptRef): void {
  const { ctx, prompt, defender, attacker } = findAttack(here, ref);
  defender.standingDefence = "best";
  ctx.emit({ type: "sheet-edited", who: whoIs(defender), changes: [], defence: "best" });
  markAnswered(ctx, prompt, [defender]);
  meetAttack(ctx, attacker, defender, prompt);
}

function resolveAttack(
  ctx: Context,
  attacker: Character,
  defender: Character,
  hit: Hit,
  { defence, attempt, thing }: Choice,
): Meeting {
  const { rules } = ctx;
  const needed = neededAgainst(hit, attacker, defender, rules);
  const thrown = attempt && throwFor(ctx, defender, attempt, { enemy: enemyOf(attacker) });
  const successes = thrown?.successes ?? (thing ? needed : 0);
  const outcome = resultOf(hit, { defence, successes }, needed, rules);
  const isCountered = defence === "counter" && outcome.result === "stopped";
  const turned =
    isCountered && rules.defence === "muse"
      ? Math.floor(damageOf(ctx, attacker, defender, hit, hit.successes) / 2)
      : undefined;

  const sides = {
    defender: whoIs(defender),
    attacker: whoIs(attacker),
    using: defender.npc?.hidden ? undefined : thing?.name,
  };
  ctx.emit({
    type: "defended",
    ...sides,
    defence,
    successes,
    against: hit.successes,
    thrown,
    result: outcome.result,
    turned,
  });
  if (thing && !attempt) pay(ctx, defender, thing);
  if (outcome.result === "stopped") landMiss(ctx, attacker, [defender], hit.strike);
  else landHit(ctx, attacker, defender, hit, outcome);

  if (turned && !isDropped(ctx, attacker)) {
    const { track, harm } = hit.strike;
    meetAttack(ctx, defender, attacker, { strike: { track, harm }, successes, turned });
  } else if (isCountered && rules.defence === "margin" && successes > hit.successes) {
    const strike: Strike = { track: "physical", harm: defender.npc?.harm };
    landHit(ctx, defender, attacker, { strike, successes }, { result: "hit", through: successes - hit.successes });
  }
  const answer = thing && !attempt ? undefined : { defence, successes };
  const countered = isCountered && (rules.defence === "muse" || successes > hit.successes);
  return { id: defender.id, answer, countered };
}
