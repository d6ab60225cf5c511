/** The one owner of secrets. Whatever is shown of an event has been through `see`. */

import type { Character } from "../model/character.js";
import { whoIs } from "../model/character.js";
import { type GameEvent, parseEvent } from "../model/events.js";
import type { Sum, Thrown, Who } from "../model/facts.js";
import type { Audience } from "../model/shapes.js";
import { marksOf } from "../rules/dice.js";
import { UNNAMED } from "./lines.js";

export const EVERYONE: Audience = { to: "everyone" };
export const GMS: Audience = { to: "gms" };

/** These members, and the GMs. */
export const toMembers = (...ids: string[]): Audience => ({ to: "members", members: [...new Set(ids)] });

export interface Viewer {
  isGm: boolean;
  id?: string | undefined;
}

/** Whoever may be reading a message that is not private. */
export const ONLOOKER: Viewer = { isGm: false };

/** Whether it is told in a channel, and not in a private reply. */
export const isShared = ({ to }: Audience): boolean => to === "everyone" || to === "encounter";

export const isPublic = ({ to }: Audience): boolean => to === "everyone";

/** Whether it is kept even from the GMs, as a member's own note is. */
export const isPersonal = ({ to }: Audience): boolean => to === "only";

export const membersOf = (audience: Audience): string[] => ("members" in audience ? audience.members : []);

export const withoutMember = (audience: Audience, memberId: string): Audience =>
  "members" in audience ? { ...audience, members: audience.members.filter((id) => id !== memberId) } : audience;

export function isIn(audience: Audience, { isGm, id }: Viewer): boolean {
  if (isGm && !isPersonal(audience)) return true;
  return isPublic(audience) || membersOf(audience).some((one) => one === id);
}

/** The events that a viewer may learn of, without what is hidden from them. */
export function see(events: GameEvent[], viewer: Viewer): GameEvent[] {
  const heard = events.filter(({ audience }) => isIn(audience, viewer));
  return viewer.isGm ? heard : heard.map((event) => masked(event, viewer));
}

/**
 * An event for a player or an onlooker. A hidden NPC and someone else's secret effect go unnamed, and any NPC's pool and
 * faces unshown. An event with none of those comes back as it is.
 */
export function masked(whole: GameEvent, viewer: Viewer = ONLOOKER): GameEvent {
  const event = withoutSecretCause(whole, viewer);
  const hides = peopleIn(event).some(isHidden);
  if (!hides && throwsIn(event).every((thrown) => seeThrown(thrown, viewer) === thrown)) return event;
  return rewrite(event, {
    who: (who) => seeWho(who, ONLOOKER),
    thrown: (thrown) => seeThrown(thrown, viewer),
    // A note on something hidden could well name it.
    note: (note) => (hides ? undefined : note),
  });
}

function seeThrown(thrown: Thrown, viewer: Viewer): Thrown {
  if (thrown.npc) return { npc: true, successes: thrown.successes, ...marksOf(thrown) };
  const pool = thrown.pool && seeSum(thrown.pool, thrown.playerId, viewer);
  return pool === thrown.pool ? thrown : { ...thrown, pool };
}

const knowsSecretsOf = (playerId: string | undefined, { isGm, id }: Viewer): boolean =>
  isGm || (playerId !== undefined && playerId === id);

/** Who hears of a character's secret effect. */
export const confidantsOf = ({ playerId }: Character): Audience => (playerId ? toMembers(playerId) : GMS);

/** A character to show, without the effects that the viewer may not know of. Dice are never worked out from it. */
export function withKnownTribulations(character: Character, viewer: Viewer): Character {
  if (knowsSecretsOf(character.playerId, viewer)) return character;
  return { ...character, tribulations: character.tribulations.filter(({ secret }) => !secret) };
}

/** Others see a secret effect's dice, so that the sum still adds up. */
export function seeSum<Whole extends Sum>(sum: Whole, playerId: string | undefined, viewer: Viewer): Whole {
  const hasSecrets = sum.secretReminders !== undefined || sum.parts.some(({ secret }) => secret);
  if (!hasSecrets || knowsSecretsOf(playerId, viewer)) return sum;
  const parts = sum.parts.map((part) => (part.secret ? { name: UNNAMED, dice: part.dice } : part));
  return { ...sum, parts, secretReminders: undefined };
}

function withoutSecretCause(event: GameEvent, viewer: Viewer): GameEvent {
  if (event.type !== "harmed" || !event.secret) return event;
  const playerId = event.who.is === "character" ? event.who.playerId : undefined;
  return knowsSecretsOf(playerId, viewer) ? event : { ...event, cause: UNNAMED.toLowerCase() };
}

/** The sums of a player's own dice in these events. */
export const ownSums = (events: GameEvent[], { id }: Viewer): Sum[] =>
  events.flatMap(throwsIn).flatMap(({ playerId, pool }) => (pool && playerId === id ? pool : []));

export const isHidden = (who: Who): boolean => who.is === "npc" && who.hidden === true;

export const seeWho = (who: Who, { isGm }: Viewer): Who => (isHidden(who) && !isGm ? { is: "unseen" } : who);

export const seeCharacter = (character: Character, viewer: Viewer): Who => seeWho(whoIs(character), viewer);

export const maySee = ({ npc }: Character, { isGm }: Viewer): boolean => isGm || !npc?.hidden;

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const isWho = (value: object): value is Who => "is" in value;
const isThrown = (value: object): value is Thrown => "successes" in value && ("roll" in value || "npc" in value);

function within<T extends object>(value: object, isWanted: (value: object) => value is T, found: T[] = []): T[] {
  if (isWanted(value)) found.push(value);
  // Dice hold nobody, and may be thousands.
  else if (!isThrown(value))
    for (const inner of Object.values(value)) if (isObject(inner)) within(inner, isWanted, found);
  return found;
}

export const peopleIn = (event: GameEvent): Who[] => within(event, isWho);

export const throwsIn = (event: GameEvent): Thrown[] => within(event, isThrown);

export interface Rewrites {
  who(who: Who): Who;
  thrown(thrown: Thrown): Thrown;
  note(note: string): string | undefined;
}

/** A copy of an event of any type, with its people, its dice and its note replaced. */
export function rewrite(event: GameEvent, { who, thrown, note }: Rewrites): GameEvent {
  const text = JSON.stringify(event, (key, value: unknown) => {
    if (isObject(value)) return isWho(value) ? who(value) : isThrown(value) ? thrown(value) : value;
    return key === "note" && typeof value === "string" ? note(value) : value;
  });
  return parseEvent(event.type, JSON.parse(text));
}
