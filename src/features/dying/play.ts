/** Cling to life, and the two ways in which dying ends. */

import type { Context } from "../../engine/context.js";
import { applyEffects } from "../../engine/effects.js";
import {
  answerer,
  awaited,
  findPrompt,
  isKind,
  markAnswered,
  type PromptRef,
  refOf,
  refuseAsSettled,
} from "../../engine/prompts.js";
import { plays } from "../../engine/rights.js";
import { throwFor, throwPlain } from "../../engine/rolling.js";
import { type Character, whoIs } from "../../model/character.js";
import { DECIDING } from "../../model/dying.js";
import type { Events } from "../../model/events.js";
import { exactly } from "../../model/names.js";
import type { Prompt } from "../../model/prompts.js";
import {
  canBeDying,
  endStruggle,
  ensureStruggle,
  hasLostStruggle,
  isDying,
  lifeOf,
  playsDying,
} from "../../rules/health.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { tribulationsOf } from "../../rules/tribulations.js";
import type { BeforeImage } from "../../store/documents.js";
import { depart } from "../characters/farewells.js";
import type { Fight } from "../combat/encounters/finding.js";
import { askIfDue, fightsOf, spendTurn } from "./turns.js";

/** So that one roll's dice fit on its card. After so many ties it is pressed for again. */
const MOST_THROWS = 10;

export function clingToLife(here: Context, ref: PromptRef): void {
  const { ctx, prompt } = findPrompt(here, ref, "cling");
  const character = answerer(ctx, prompt);
  if (!isDying(character, ctx.rules)) refuseAsSettled();
  markAnswered(ctx, prompt, [character]);
  const throws: Events["clung"]["throws"] = [];
  let result: Events["clung"]["result"] = "tie";
  while (result === "tie" && throws.length < MOST_THROWS) {
    const thrown = throwFor(ctx, character, { trait: "Endurance", defending: "plainly" });
    const pool = thrown.pool.dice;
    const opposing = throwPlain(ctx, { pool });
    throws.push({ thrown, opposing });
    if (thrown.successes > opposing.successes) result = "win";
    else if (thrown.successes < opposing.successes || pool === 0) result = "loss";
  }
  const struggle = ensureStruggle(character, ctx.rules);
  if (result === "win") struggle.wins++;
  if (result === "loss") struggle.losses++;
  ctx.emit({ type: "clung", who: whoIs(character), throws, result, struggle });
  if (result !== "tie" && ctx.encounter && ctx.encounter.id === prompt.encounterId) spendTurn(ctx.encounter, character);
  if (struggle.wins >= DECIDING)
    applyEffects(ctx, character, [{ do: "heal", amount: 1 - lifeOf(character, ctx.rules) }]);
}

export const clingsDueIn = ({ records, encounter }: Fight): Prompt[] =>
  records.promptsIn(encounter.id).filter(({ kind }) => kind === "cling");

/** From the board: for the member's own character if one is due, and for a GM anyone's. */
export function clingInFight(fight: Fight): void {
  const due = clingsDueIn(fight);
  const prompt = due.find((one) => awaited(fight, one).some((character) => plays(fight, character))) ?? due[0];
  clingToLife(fight, refOf(prompt ?? refuseAsSettled()));
}

/** The dying are Unconscious, which need not be said if they were already. */
export const isKnockedOut = (character: Character, rules: Ruleset): boolean =>
  isDying(character, rules) &&
  !exactly(
    "Unconscious",
    tribulationsOf(character, rules).filter(({ secret }) => !secret),
  );

export function wakeIfHealed(ctx: Context, character: Character): void {
  const { rules } = ctx;
  if (!character.damage.dying || !canBeDying(character, rules) || lifeOf(character, rules) <= 0) return;
  endStruggle(character);
  ctx.emit({ type: "woke", who: whoIs(character) });
  applyEffects(ctx, character, [
    { do: "end", name: "Unconscious" },
    { do: "give", name: "Tired" },
  ]);
}

/** The count is cleared, so that someone whom a GM brings back starts afresh. */
function dieIfLost(ctx: Context, character: Character): void {
  if (!hasLostStruggle(character, ctx.rules)) return;
  character.damage.dying = { wins: 0, losses: 0 };
  depart(ctx, character, true);
}

/** The ids of the characters that these changes may have felled, healed or brought to their turn. */
function touchedBy({ records }: Context, changes: BeforeImage[]): string[] {
  return changes.flatMap(({ collection, id, doc }) => {
    if (collection === "campaigns") return records.cast().map((one) => one.id);
    if (collection === "encounters") return records.encounters.get(id)?.places.map((one) => one.id) ?? [];
    if (collection === "prompts") return doc === null ? [] : records.prompts.parse(doc).waitingOn;
    return collection === "characters" ? id : [];
  });
}

/** Whatever changed someone's Life Points, their fight or the rules, their fate and their next roll follow from it. */
export function catchUp(here: Context, changes: BeforeImage[]): boolean {
  const { records, rules } = here;
  // Whoever was dying under other rules was dealt with when those changed.
  if (!playsDying(rules) && !changes.some(({ collection }) => collection === "campaigns")) return false;
  const asked = records.promptsOfKind("cling").filter((prompt) => isKind(prompt, "cling"));
  const ids = [...asked.flatMap(({ waitingOn }) => waitingOn), ...(playsDying(rules) ? touchedBy(here, changes) : [])];
  const concerned = records.characters
    .getAll([...new Set(ids)])
    .filter(
      (one) => one.damage.dying || isDying(one, rules) || asked.some(({ waitingOn }) => waitingOn.includes(one.id)),
    );
  for (const character of concerned) {
    if (character.damage.dying && !character.retired) {
      const [fight] = fightsOf(here, character);
      const ctx = fight ? here.in(fight) : here;
      dieIfLost(ctx, character);
      wakeIfHealed(ctx, character);
    }
    askIfDue(
      here,
      character,
      asked.filter(({ waitingOn }) => waitingOn.includes(character.id)),
    );
  }
  return concerned.length > 0;
}
