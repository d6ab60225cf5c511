/** "Which character?" is answered here, for commands and suggestions alike. To a player, a hidden NPC does not exist. */
import type { Character } from "../rules/character.js";
import { placeOf } from "../rules/encounter.js";
import { isDown } from "../rules/health.js";
import { entriesAmong, exactly, keyOf, match, type Named, type Reach, sameName } from "../rules/names.js";
import { refuse } from "../rules/refusal.js";
import { counted } from "../rules/words.js";
import { combatantsOf } from "./encounters/combatants.js";
import { ALL, makeStarter } from "./enrolment.js";
import { controls, plays, requireControl } from "./rights.js";
import { say } from "./story.js";
import type { Table } from "./table.js";

interface Candidate extends Named {
  id: string;
}

export function requireCharacter(table: Table, id: string): Character {
  return table.records.characters.get(id) ?? refuse("That character is no longer here.");
}

/** The NPCs of this encounter or, from outside one, of the only public encounter that is running. */
export function npcsInPlay(table: Table, seeHidden: boolean = table.isGm): Character[] {
  const running = table.encounter ? [table.encounter] : table.records.runningEncounters().filter((one) => !one.private);
  const combatants = running.length === 1 ? running.flatMap((one) => combatantsOf(table.records, one)) : [];
  return combatants.filter(({ npc }) => npc && (seeHidden || !npc.hidden));
}

const inPlay = (table: Table): Candidate[] => [
  ...table.records.cast().filter((one) => !one.retired),
  ...npcsInPlay(table),
];

/** One character, or all the copies of an NPC, or none. */
export function lookUp(table: Table, typed: string, reach: Reach = "words"): Character[] {
  const memberId = /^<@!?(\d+)>$/.exec(typed)?.[1];
  if (memberId) {
    return [
      table.records.activeCharacter(memberId) ??
        refuse("That member has no character here yet. /character create makes one."),
    ];
  }
  const near = inPlay(table);
  const name = exactly(typed, near) ? typed : typed.replace(/^@/, "");
  const one = (found: Candidate | undefined): Character[] => (found ? [requireCharacter(table, found.id)] : []);
  const exact = exactly(name, near);
  if (exact) return one(exact);

  const copies = npcsInPlay(table).filter(({ npc }) => sameName(npc?.copyOf?.name ?? "", name));
  if (copies.length > 0) return copies;

  // A player reaches the bestiary only by a whole name, so that guessing at prefixes cannot list it.
  const bestiary = table.records.bestiary();
  const entry = one(exactly(name, bestiary)).filter((npc) => table.isGm || !isConcealed(table, npc));
  if (entry.length > 0) return entry;
  return one(match(name, near, reach) ?? (table.isGm ? match(name, bestiary, reach) : undefined));
}

function isConcealed(table: Table, entry: Character): boolean {
  return [entry, ...table.records.copiesOf(entry.id)].some(({ npc }) => npc?.hidden);
}

function nobody(typed: string, orSeveral: boolean = false): never {
  const several = orSeveral ? ", list several with commas, or say everyone" : "";
  return refuse(`There is nobody here called “${typed}”. Choose a name from the suggestions${several}.`);
}

/** Of an NPC's copies, one that has fallen is meant only by its own name. */
export function findOne(table: Table, typed: string): Character {
  const named = lookUp(table, typed);
  const standing = named.filter((character) => !isDown(character, table.rules));
  const found = standing.length > 0 ? standing : named;
  return (found.length > 1 ? match(typed, found) : found[0]) ?? nobody(typed);
}

/** Each player's active character, unless it is marked away. */
export function party(table: Table, withAway: boolean = false): Character[] {
  const players = new Set(table.records.cast().flatMap(({ playerId }) => playerId ?? []));
  return [...players].flatMap((id) => table.records.activeCharacter(id) ?? []).filter(({ away }) => withAway || !away);
}

/** A call on `everyone` in a private encounter is for those who are in it. */
export function withinEarshot({ encounter }: Table, called: Character[], target: string | undefined): Character[] {
  if (!encounter?.private || !sameName(target ?? "", ALL)) return called;
  const present = called.filter(({ id }) => placeOf(encounter, id));
  return present.length > 0
    ? present
    : refuse("No player is in this encounter yet. Bring one in with /encounter join.");
}

/** Tells the table when `everyone` has left somebody out. */
export function tellLeftOut(table: Table, reached: Character[], target: string): void {
  const count = sameName(target, ALL) ? party(table, true).length - reached.length : 0;
  if (count > 0) table.tell(say`${counted(count, "character is", "characters are")} away, and left out.`);
}

/** A GM may give several names with commas, all the copies of an NPC, or `everyone`. */
export function findMany(table: Table, typed: string): Character[] {
  const known = [...inPlay(table), ...(table.isGm ? table.records.bestiary() : [])];
  const names = entriesAmong(typed.replace(/>\s*<@/g, ">,<@"), known);
  const isAll = (name: string): boolean => keyOf(name).replace(/^@/, "") === ALL;
  if (!table.isGm) {
    if (names.length > 1 || names.some(isAll)) refuse("Only a GM can name several characters at once.");
    return [findOne(table, typed)];
  }
  const found = names.flatMap((name) => {
    const named = isAll(name) ? party(table) : lookUp(table, name);
    if (named.length > 0) return named;
    return isAll(name)
      ? refuse("No player has a character in play yet. /character create makes one.")
      : nobody(name, true);
  });
  return found.length > 0 ? [...new Set(found)] : nobody(typed);
}

/** The character that `as` names. Among a player's own, a prefix need only be unique there. */
function findControlled(table: Table, typed: string): Character {
  const cast = table.records.cast().filter((one) => !one.retired);
  const own =
    table.isGm || exactly(typed, cast)
      ? undefined
      : match(
          typed,
          cast.filter((one) => plays(table, one)),
        );
  const character = own ? requireCharacter(table, own.id) : findOne(table, typed);
  requireControl(table, character);
  return character;
}

/** Like `findOne`, but it finds retired characters too, and looks among the member's own first. */
export function findEvenRetired(table: Table, typed: string): Character {
  const cast = table.records.cast();
  const own = cast.filter((one) => plays(table, one));
  const found = exactly(typed, cast) ?? (table.isGm ? undefined : match(typed, own));
  return found ? requireCharacter(table, found.id) : findOne(table, typed);
}

export function actorIfAny(table: Table, as: string | undefined): Character | undefined {
  return as === undefined ? table.records.activeCharacter(table.member.id) : findControlled(table, as);
}

/** Someone who acts for themselves with no sheet gets one. */
export function actor(table: Table, as: string | undefined): Character {
  return actorIfAny(table, as) ?? makeStarter(table);
}

export function actors(table: Table, as: string | undefined): Character[] {
  return as !== undefined && table.isGm ? findMany(table, as) : [actor(table, as)];
}

/** Those that a command changes. It defaults to the actor, and must be under the member's control. */
export function targets(
  table: Table,
  { target, as }: { target?: string | undefined; as?: string | undefined },
): Character[] {
  const found = target === undefined ? actors(table, as) : findMany(table, target);
  for (const character of found) requireControl(table, character);
  return found;
}

export function suggestible(table: Table, which: "controlled" | "anyone"): string[] {
  const cast = table.records.cast().filter((one) => !one.retired && (which === "anyone" || controls(table, one)));
  const npcs = which === "anyone" || table.isGm ? npcsInPlay(table) : [];
  const families = table.isGm ? npcs.map(({ name, npc }) => npc?.copyOf?.name ?? name) : [];
  const bestiary = table.isGm ? table.records.bestiary() : [];
  return [
    ...new Set([...[...npcs, ...cast].map(({ name }) => name), ...families, ...bestiary.map(({ name }) => name)]),
  ];
}
