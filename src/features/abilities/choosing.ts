/** Who uses what, and on whom. Nothing here changes the game. */

import { type Acting, findActor, previewActor } from "../../engine/actors.js";
import { maySee } from "../../engine/audience.js";
import type { Context } from "../../engine/context.js";
import { MOST_OFFERED } from "../../engine/controls.js";
import { combatantsOf } from "../../engine/encounters.js";
import { ableAmong, findMany, npcsInPlay, party } from "../../engine/lookup.js";
import { refuseAsSettled } from "../../engine/prompts.js";
import { plays } from "../../engine/rights.js";
import { requireMeans } from "../../engine/things.js";
import { type Character, isFoe } from "../../model/character.js";
import type { Happening } from "../../model/effects.js";
import { turnOf } from "../../model/encounter.js";
import { exactly, keyOf, sameName } from "../../model/names.js";
import type { SavedRoll } from "../../model/saved-rolls.js";
import { phrasesThat } from "../../rules/effects.js";
import { choose } from "../../rules/names.js";
import { isWeapon } from "../../rules/pool.js";
import { refuse } from "../../rules/refusal.js";
import { isItem, isOwnDamage, isRanged, isUsable, type Thing, thingsOf, usageOf } from "../../rules/things.js";
import { allTracksIn } from "../../rules/tracks.js";
import { listed } from "../../rules/words.js";
import { ableIn } from "../combat/encounters/combatants.js";
import type { Fight } from "../combat/encounters/finding.js";
import { isDropped, targetsFor } from "../combat/targets.js";

/** A saved roll is used as an ability is. */
export type Usable = Thing | SavedRoll;

export const isSaved = (usable: Usable): usable is SavedRoll => "id" in usable;

export const usablesOf = (character: Character): Usable[] => [
  ...thingsOf(character).filter(isUsable),
  ...character.savedRolls,
];

/** Whom a member may mean in a fight: their own, and for a GM the NPCs too, or in initiative those whose turn it is. */
export function usersIn(fight: Fight): Character[] {
  const own = ableIn(fight).filter((one) => plays(fight, one) || (fight.isGm && one.npc));
  const due = own.filter(({ id, npc }) => turnOf(fight.encounter).includes(id) || npc?.hidden);
  if (due.length > 0) return due;
  return own.length > 0 || fight.isGm ? own : [previewActor(fight, undefined)];
}

/** Whose things `/use` looks among. A GM who names nobody means the NPCs too. */
export function usersNamed(ctx: Context, as: string | undefined): Character[] {
  if (as !== undefined && ctx.isGm) return ableAmong(ctx, findMany(ctx, as));
  const own = findActor(ctx, as);
  const npcs = ctx.isGm ? (ctx.encounter ? usersIn(ctx.in(ctx.encounter)) : npcsInPlay(ctx)) : [];
  return [...new Set([...(own ? [own] : []), ...npcs])];
}

export interface Chosen {
  /** Each has a thing of that name. */
  users: Character[];
  name: string;
  /** It is an attack that imposes this tribulation. */
  impose?: string | undefined;
}

const everythingOf = (character: Character): Usable[] => [...thingsOf(character), ...character.savedRolls];

export function findUse(ctx: Context, { name: typed, as }: Acting & { name: string }): Chosen {
  const named = usersNamed(ctx, as);
  const all = [...new Map(named.flatMap(everythingOf).map((one) => [keyOf(one.name), one])).values()];
  if (all.length === 0) refuse("There is nothing to use yet. /ability add makes an ability, and /item add an item.");
  const { name } = choose(typed, all, "ability or item");
  const holders = named.filter((one) => exactly(name, everythingOf(one)));
  const own = holders.filter((one) => plays(ctx, one) && !one.npc);
  const users = as === undefined && own.length > 0 ? own : holders;
  if (as === undefined && users.length > 1)
    refuse(`${listed(users.map((one) => one.name))} each have ${name}. Say who uses it, with the as option.`);
  return { users, name };
}

export const usableOf = (user: Character, name: string): Usable =>
  exactly(name, everythingOf(user)) ?? refuseAsSettled();

export function strikesWith({ rules }: Context, usable: Usable): boolean {
  if (isSaved(usable)) return !!usable.attack;
  const { attack, roll } = usageOf(usable);
  return !!attack || (!roll && isItem(usable) && isWeapon(usable, rules.sheet));
}

/** The tribulation that a menu offers to impose with it. */
export function imposableWith({ users: [user], name }: Chosen): string | undefined {
  return phrasesThat("may-impose", exactly(name, thingsOf(user))?.does)[0]?.name;
}

const aimedIn = (thing: Thing): Happening[] =>
  [...usageOf(thing).pass, ...usageOf(thing).fail].filter(({ self }) => !self);

/** What is typed with no target falls on its user, unless it would hurt them. A tap asks unless it is plainly for oneself. */
export function needsTarget(ctx: Context, what: Chosen, isTyped: boolean): boolean {
  const [user] = what.users;
  if (what.impose || (!isTyped && imposableWith(what))) return true;
  const usable = user && usableOf(user, what.name);
  if (!usable || strikesWith(ctx, usable)) return true;
  if (isSaved(usable) || (!isItem(usable) && usable.range === "self")) return false;
  const aimed = aimedIn(usable).filter((effect) => effect.do !== "roll-table" && !isOfTheParty(ctx, effect));
  if (isTyped && aimed.some((effect) => effect.do === "share-turn")) return true;
  if (isTyped) return usageOf(usable).pass.some(isOwnDamage) && !aimed.some((effect) => effect.do === "heal");
  return aimed.some((effect) => !isItem(usable) || isRanged(usable) || !["heal", "end", "move"].includes(effect.do));
}

const isOfTheParty = ({ rules }: Context, effect: Happening): boolean =>
  effect.do === "move" && !allTracksIn(rules, true).some(({ name, party }) => !party && sameName(name, effect.name));

/** Whom a menu offers: for a blow the other side first, and otherwise the user and then their own side. */
export function targetsOfUse(ctx: Context, { users, name }: Chosen): Character[] {
  const [user = refuseAsSettled()] = users;
  const usable = usableOf(user, name);
  if (!isSaved(usable)) requireMeans(ctx, user, [usable]);
  if (strikesWith(ctx, usable)) return targetsFor(ctx, user);
  const near = ctx.encounter ? combatantsOf(ctx.records, ctx.encounter) : [...party(ctx), ...npcsInPlay(ctx)];
  const isKind = isSaved(usable) || aimedIn(usable).some((effect) => ["heal", "end", "share-turn"].includes(effect.do));
  const rank = (one: Character): number => +((isFoe(one) === isFoe(user)) !== isKind);
  const seen = [...new Set([user, ...near])].filter(
    (one) => maySee(one, ctx.viewer) && (isKind || !isDropped(ctx, one)),
  );
  return seen.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_OFFERED);
}
