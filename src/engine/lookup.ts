/** Finding characters by name, for commands and suggestions alike. To a player, a hidden NPC does not exist. */
import type { Character } from "../rules/character.js";
import { placeOf } from "../rules/encounter.js";
import { isDown } from "../rules/health.js";
import {
  choose,
  entriesAmong,
  exactly,
  foldAlike,
  keyOf,
  match,
  type Named,
  type Reach,
  sameName,
} from "../rules/names.js";
import { refuse } from "../rules/refusal.js";
import { listed } from "../rules/words.js";
import type { Listing } from "../store/records.js";
import { maySee, type Viewer } from "./audience.js";
import { combatantsOf, knownEncounters } from "./encounters.js";
import { ALL } from "./enrolment.js";
import { controls, plays, requireGm } from "./rights.js";
import type { Table } from "./table.js";

interface Candidate extends Named {
  id: string;
}

const GONE = "That character is no longer here.";

export function requireCharacter(table: Table, id: string): Character {
  return table.records.characters.get(id) ?? refuse(GONE);
}

/** For an id from a button or a form, which may have been made for a GM. */
export function requireSeen(table: Table, id: string): Character {
  const character = requireCharacter(table, id);
  return maySee(character, table.viewer) ? character : refuse(GONE);
}

/** The NPCs of this encounter or, from outside one, of the public encounters that are running. */
export function npcsInPlay(table: Table, viewer: Viewer = table.viewer): Character[] {
  const running = table.encounter ? [table.encounter] : table.records.runningEncounters().filter((one) => !one.private);
  return running
    .flatMap((encounter) => combatantsOf(table.records, encounter))
    .filter((one) => one.npc && maySee(one, viewer));
}

/** The players' characters that have not retired. */
export const castInPlay = ({ records }: Table): Listing[] => records.cast().filter(({ retired }) => !retired);

const inPlay = (table: Table): Candidate[] => [...castInPlay(table), ...npcsInPlay(table)];

export const isCopyOf = ({ npc }: Character, name: string): boolean => !!npc?.copyOf && sameName(npc.copyOf.name, name);

export const memberMentioned = (typed: string): string | undefined => /^<@!?(\d{1,20})>$/.exec(typed)?.[1];

/** The names in a typed list, in which mentions need no commas between them. */
export const namesListed = (typed: string, known: Named[]): string[] =>
  entriesAmong(typed.replace(/>\s*<@/g, ">,<@"), known);

/** One character, or all the copies of an NPC, or none. */
export function lookUp(table: Table, typed: string, reach: Reach = "words"): Character[] {
  const memberId = memberMentioned(typed);
  if (memberId) {
    return [
      table.records.activeCharacter(memberId) ??
        refuse("That member has no character here yet. /character create makes one."),
    ];
  }
  const near = inPlay(table);
  const name = exactly(typed, near) ? typed : typed.replace(/^@/, "");
  const exact = calledExactly(table, name, near);
  if (exact.length > 0) return exact;
  const proper = properName(table, name, near);
  if (proper !== undefined) return calledExactly(table, proper, near);
  const bestiary = table.isGm ? table.records.bestiary() : [];
  return loaded(table, match(name, near, reach) ?? match(name, bestiary, reach));
}

const loaded = (table: Table, found: Candidate | undefined): Character[] =>
  found ? [requireCharacter(table, found.id)] : [];

function calledExactly(table: Table, name: string, near: Candidate[]): Character[] {
  const exact = exactly(name, near);
  if (exact) return loaded(table, exact);

  const copies = npcsInPlay(table).filter((npc) => isCopyOf(npc, name));
  if (copies.length > 0) return copies;

  // A player reaches the bestiary only by a whole name, so that guessing at prefixes cannot list it.
  return loaded(table, exactly(name, table.records.bestiary())).filter((npc) => table.isGm || !isConcealed(table, npc));
}

/** The whole name that was typed without its accents or punctuation, among those that the member may know. */
function properName(table: Table, typed: string, near: Named[]): string | undefined {
  const families = npcsInPlay(table).flatMap(({ npc }) => npc?.copyOf ?? []);
  const entries = table.records
    .bestiary()
    .filter(
      ({ id, name }) => foldAlike(typed, name) && (table.isGm || !isConcealed(table, requireCharacter(table, id))),
    );
  const names = new Map([...near, ...families, ...entries].map((one): [string, Named] => [keyOf(one.name), one]));
  return match(typed, [...names.values()], "whole")?.name;
}

/** A copy that is hidden in a private encounter does not count, or outsiders would see the name stop working. */
function isConcealed(table: Table, entry: Character): boolean {
  const copies = knownEncounters(table).flatMap((encounter) => combatantsOf(table.records, encounter));
  return [entry, ...copies.filter(({ npc }) => npc?.copyOf?.id === entry.id)].some(({ npc }) => npc?.hidden);
}

/** Like `lookUp`, but it asks which fight is meant before it settles for one of several, or for the bestiary's entry. */
function lookUpOneFight(table: Table, typed: string): Character[] {
  const found = lookUp(table, typed);
  const [first] = found;
  if (!first?.npc || (table.encounter && placeOf(table.encounter, first.id))) return found;
  const family = first.npc.copyOf && foldAlike(typed, first.npc.copyOf.name) ? first.npc.copyOf.name : typed;
  const isMeant = (other: Character): boolean =>
    first.npc?.copyOf
      ? sameName(other.name, first.name) || isCopyOf(other, family)
      : other.npc?.copyOf?.id === first.id;
  const fights = knownEncounters(table).filter((encounter) =>
    combatantsOf(table.records, encounter).some((other) => maySee(other, table.viewer) && isMeant(other)),
  );
  if (fights.length <= (first.npc.copyOf ? 1 : 0)) return found;
  const names = listed(fights.map(({ name }) => name));
  return refuse(`“${typed}” is fighting in ${names}. Use this in the thread of the encounter that you mean.`);
}

function nobody(typed: string, orSeveral: boolean = false): never {
  const several = orSeveral ? ", list several with commas, or say everyone" : "";
  return refuse(`There is nobody here called “${typed}”. Choose a name from the suggestions${several}.`);
}

/** Those who are not down, unless that leaves nobody. */
export function ableAmong(table: Table, named: Character[]): Character[] {
  const able = named.filter((character) => !isDown(character, table.rules));
  return able.length > 0 ? able : named;
}

/** Of an NPC's copies, one that has fallen is meant only by its own name. */
export function findOne(table: Table, typed: string): Character {
  const found = ableAmong(table, lookUpOneFight(table, typed));
  return (found.length > 1 ? match(typed, found) : found[0]) ?? nobody(typed);
}

/** Each player's active character, unless it is marked away or is a GM's starter. */
export function party(table: Table, withAway: boolean = false): Character[] {
  const players = new Set(table.records.cast().flatMap(({ playerId }) => playerId ?? []));
  return [...players]
    .flatMap((id) => table.records.activeCharacter(id) ?? [])
    .filter(({ away, outsideParty }) => !outsideParty && (withAway || !away));
}

function requireParty(table: Table): Character[] {
  const found = party(table);
  return found.length > 0 ? found : refuse("No player has a character in play yet. /character create makes one.");
}

export const isAll = (name: string): boolean => keyOf(name).replace(/^@/, "") === ALL;

/** Tells the table when `everyone` has left somebody out. */
export function emitLeftOut(table: Table, typed: string): void {
  const count = isAll(typed) ? party(table, true).length - party(table).length : 0;
  if (count > 0) table.emit({ type: "left-out", count });
}

/** A GM may give several names with commas, all the copies of an NPC, or `everyone`. */
export function findMany(
  table: Table,
  typed: string,
  everyone: (table: Table) => Character[] = requireParty,
): Character[] {
  const known = [...inPlay(table), ...(table.isGm ? table.records.bestiary() : [])];
  const names = namesListed(typed, known);
  if (!table.isGm) {
    if (names.length > 1 || names.some(isAll)) refuse("Only a GM can name several characters at once.");
    return [findOne(table, typed)];
  }
  const found = names.flatMap((name) => {
    const named = isAll(name) ? everyone(table) : lookUpOneFight(table, name);
    return named.length > 0 ? named : nobody(name, true);
  });
  return found.length > 0 ? [...new Set(found)] : nobody(typed);
}

/** Like `findMany`, for a call. In a private encounter, `everyone` is those who are in it. */
export function findCalled(table: Table, typed: string): Character[] {
  const { encounter } = table;
  if (!encounter?.private) return findMany(table, typed);
  return findMany(table, typed, () => {
    const present = party(table).filter(({ id }) => placeOf(encounter, id));
    return present.length > 0
      ? present
      : refuse("No player is in this encounter yet. Bring one in with /encounter join.");
  });
}

export function bestiaryOf(table: Table): Listing[] {
  requireGm(table, "use the bestiary");
  return table.records.bestiary();
}

export function findNpc(table: Table, typed: string): Character {
  const bestiary = bestiaryOf(table);
  if (bestiary.length === 0) refuse("The bestiary is empty. /npc create adds to it.");
  return requireCharacter(table, choose(typed, bestiary, "NPC").id);
}

/** Like `findOne`, but it finds retired characters too, and looks among the member's own first. */
export function findEvenRetired(table: Table, typed: string): Character {
  const cast = table.records.cast();
  const own = cast.filter((one) => plays(table, one));
  const found = exactly(typed, cast) ?? (table.isGm ? undefined : match(typed, own));
  return found ? requireCharacter(table, found.id) : findOne(table, typed);
}

export function suggestible(table: Table, which: "controlled" | "anyone"): string[] {
  const cast = castInPlay(table).filter((one) => which === "anyone" || controls(table, one));
  const npcs = which === "anyone" || table.isGm ? npcsInPlay(table) : [];
  const families = table.isGm ? npcs.map(({ name, npc }) => npc?.copyOf?.name ?? name) : [];
  const bestiary = table.isGm ? table.records.bestiary() : [];
  return [
    ...new Set([...[...npcs, ...cast].map(({ name }) => name), ...families, ...bestiary.map(({ name }) => name)]),
  ];
}
