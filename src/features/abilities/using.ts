/** Using an item or an ability. Every check comes before the price is paid, and that before any die falls. */

import { type Context, newId } from "../../engine/context.js";
import { isForfeitHeld, refuseAsSettled } from "../../engine/prompts.js";
import { attemptOf, throwFor } from "../../engine/rolling.js";
import { growsWithSuccesses, landStakes, payOutright, requireMeans } from "../../engine/things.js";
import type { Attempt } from "../../model/attempts.js";
import { type Character, isFoe, whoIs } from "../../model/character.js";
import type { Happening } from "../../model/effects.js";
import { limits } from "../../model/limits.js";
import { exactly } from "../../model/names.js";
import { passes } from "../../rules/dice.js";
import { phrasesThat } from "../../rules/effects.js";
import { enemyOf } from "../../rules/enemy.js";
import { isHurt } from "../../rules/health.js";
import { refuse } from "../../rules/refusal.js";
import { addsToAnyRoll, isFree, isItem, isUsable, type Thing, thingsOf, usageOf } from "../../rules/things.js";
import { agreeing, listed } from "../../rules/words.js";
import { makeAttacks } from "../combat/attacks.js";
import { inInitiative, inRounds } from "../combat/encounters/finding.js";
import { requireRoomToJoin } from "../combat/encounters/joining.js";
import { requireAble } from "../combat/hindrances.js";
import { reachedOf } from "../combat/hits.js";
import { asAction, requireActions } from "../combat/initiative/actions.js";
import { takeTurn } from "../combat/initiative/turns.js";
import { declare, declareEach } from "../combat/rounds/declarations.js";
import { weaponAtHand } from "../combat/strikes.js";
import { stillUp } from "../combat/targets.js";
import { offerToOverexert } from "../overexertion/play.js";
import { withSaved } from "../saved-rolls/rule.js";
import { rollAndSpend } from "../tracks/spending.js";
import { type Chosen, isSaved, strikesWith, usableOf } from "./choosing.js";

/** With no `targets`, each user is their own. A list of them is for a GM, and is one use. */
export function use(ctx: Context, { users, name, impose }: Chosen, targets?: Character[]): void {
  const [first = refuseAsSettled()] = users;
  const usable = usableOf(first, name);
  if (impose || strikesWith(ctx, usable)) {
    const weapon = !isSaved(usable) && usageOf(usable).attack?.armed && weaponAtHand(ctx, first)?.gear;
    const options = isSaved(usable)
      ? { saved: name, impose }
      : { gear: weapon ? `${name}, ${weapon}` : name, impose, together: true };
    const [aimed, rounds] = [stillUp(ctx, targets ?? refuse("Say whom, with the target option.")), inRounds(ctx)];
    const ids = aimed.map(({ id }) => id);
    if (rounds) declareEach(rounds, users, ids, { ...options, action: "attack" });
    else makeAttacks(ctx, users, aimed, options);
  } else if (isSaved(usable)) {
    for (const user of users) rollAndSpend(ctx, withSaved(user, { saved: name, as: user.name }));
  } else {
    const uses = users.map((user) => checkUse(ctx, user, exactly(name, thingsOf(user)) ?? refuseAsSettled(), targets));
    for (const one of uses) carryOut(ctx, one);
  }
}

const takesAnAction = ({ does }: Thing): boolean => phrasesThat("no-action", does).length === 0;

interface Checked {
  user: Character;
  thing: Thing;
  targets: Character[];
  attempt: Attempt | undefined;
}

/** A line that only adds dice to one trait is a roll of that trait. */
function traitToRoll(thing: Thing): string | undefined {
  const { roll, dice, pass } = usageOf(thing);
  if (addsToAnyRoll(thing))
    refuse(`${thing.name} adds dice to a roll. Name it in the gear option of /roll or /attack.`);
  return roll || pass.length > 0 ? roll?.trait : dice[0]?.traits?.[0];
}

/** Whatever else a line does may be wanted, or be a secret, so only healing alone is known to be wasted. */
function requireSomethingToHeal({ rules }: Context, user: Character, thing: Thing, targets: Character[]): void {
  const { first, pass } = usageOf(thing);
  const healings = phrasesThat("heal", pass);
  if (isFree(thing) || healings.length === 0 || healings.length < first.length + pass.length) return;
  const patientsOf = ({ self }: Happening): Character[] => (self ? [user] : targets);
  if (healings.some((one) => patientsOf(one).some((patient) => isHurt(patient, one.track, rules)))) return;
  const names = [...new Set(healings.flatMap(patientsOf))].map(({ name }) => name);
  refuse(
    `${listed(names)} ${agreeing(names.length, "has", "have")} nothing for ${thing.name} to heal, so it is not spent. /use can name a target who is hurt.`,
  );
}

function checkUse(ctx: Context, user: Character, thing: Thing, named: Character[] | undefined): Checked {
  if (!isUsable(thing))
    refuse(
      thing.does
        ? `${thing.name} works by itself, and needs no using.`
        : `${thing.name} does nothing yet. Name it in the gear option of a roll, or give it a rule under Effects, on its screen in /sheet.`,
    );
  requireAble(ctx, user);
  if (takesAnAction(thing)) requireActions(ctx, user);
  requireMeans(ctx, user, [thing]);
  const targets = named ?? [user];
  if (!isItem(thing) && thing.range === "self" && targets.some((one) => one !== user))
    refuse(`${thing.name} has the range self, so it takes no target.`);
  requireSomethingToHeal(ctx, user, thing, targets);
  if (ctx.encounter) requireRoomToJoin(ctx.in(ctx.encounter), [user, ...targets]);
  const trait = traitToRoll(thing);
  return {
    user,
    thing,
    targets,
    attempt: trait === undefined ? undefined : attemptOf(ctx, user, { trait, gear: thing.name }),
  };
}

function carryOut(ctx: Context, checked: Checked): void {
  const { user, thing, targets, attempt } = checked;
  const { pass, fail, roll } = usageOf(thing);
  const [rounds, turns, need] = [inRounds(ctx), inInitiative(ctx), roll?.need];
  const isStory = !thing.does && !user.npc;
  const note = isStory ? thing.text : undefined;
  const others = targets.length === 1 && targets[0] === user ? [] : targets;
  if (rounds && takesAnAction(thing)) {
    const [targetId, ...rest] = others.map(({ id }) => id);
    const action = { id: newId(), actorId: user.id, kind: "other", targetId, attempt } as const;
    const words = note && [...note].length <= limits.note ? { note, noteBy: user.playerId } : {};
    declare(rounds, user, {
      ...action,
      ...words,
      otherIds: rest.length > 0 ? rest : undefined,
      use: { name: thing.name, need, pass, fail },
    });
    return;
  }
  if (turns?.encounter.begun && takesAnAction(thing)) takeTurn(turns, user);
  if (takesAnAction(thing)) asAction(ctx, user, () => takeEffect(ctx, checked, others, note));
  else takeEffect(ctx, checked, others, note);
}

function takeEffect(
  ctx: Context,
  { user, thing, targets, attempt }: Checked,
  others: Character[],
  note?: string,
): void {
  const { pass, fail, roll: { need } = {} } = usageOf(thing);
  const who = whoIs(user);
  const name = user.npc?.hidden ? undefined : thing.name;
  ctx.emit({
    type: "used",
    who,
    name,
    targets: others.map(whoIs),
    isRolled: !!attempt,
    note,
    noteBy: note && user.playerId,
  });
  if (!attempt) {
    payOutright(ctx, user, thing);
    landStakes(ctx, user, targets, pass, {});
    return;
  }
  const foe = targets.find((one) => isFoe(one) !== isFoe(user));
  const thrown = throwFor(ctx, user, attempt, { enemy: foe && enemyOf(foe) });
  const passed = passes(thrown.successes, need);
  ctx.emit({ type: "rolled", who, trait: thrown.pool.trait, need, passed, thrown });
  const { reached, among } = passed ? reachedOf(ctx, user, targets) : { reached: targets };
  const cause = { successes: thrown.successes, trait: attempt.trait, among };
  if (passed) landStakes(ctx, user, reached, pass, cause);
  const targetIds = reached.map(({ id }) => id);
  const forfeit = !passed && fail.length > 0 ? { targetIds, effects: fail } : undefined;
  const more = growsWithSuccesses(pass, attempt.trait, ctx.rules);
  offerToOverexert(ctx, user, thrown, { need: need ?? 1, more, among, prize: { targetIds, effects: pass }, forfeit });
  if (forfeit && !isForfeitHeld(ctx, user)) landStakes(ctx, user, reached, fail, cause);
}
