/** "Which character?" is answered here, for commands and suggestions alike. To a player, a hidden NPC does not exist. */
import { type Character, newCharacter } from "../rules/character.js";
import { limits } from "../rules/limits.js";
import { entriesOf, exactly, freeName, keyOf, match, type Named, sameName } from "../rules/names.js";
import { refuse } from "../rules/refusal.js";
import { combatantsOf } from "./encounters/combatants.js";
import { controls, plays, requireControl } from "./rights.js";
import { say } from "./story.js";
import { newId, type Table } from "./table.js";

interface Candidate extends Named {
  id: string;
}

export const ALL = "everyone";
export const ENVIRONMENT_NAME = "Environment";
const RESERVED: Named[] = [{ name: ALL }, { name: ENVIRONMENT_NAME }, { name: "Something" }];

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
export function lookUp(table: Table, typed: string): Character[] {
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
  return one(match(name, near) ?? (table.isGm ? match(name, bestiary) : undefined));
}

function isConcealed(table: Table, entry: Character): boolean {
  return [entry, ...table.records.copiesOf(entry.id)].some(({ npc }) => npc?.hidden);
}

const nobody = (typed: string): never =>
  refuse(`There is nobody here called “${typed}”. Choose a name from the suggestions.`);

export function findOne(table: Table, typed: string): Character {
  const found = lookUp(table, typed);
  return (found.length > 1 ? match(typed, found) : found[0]) ?? nobody(typed);
}

/** Each player's active character, unless it is marked away. */
export function party(table: Table, withAway: boolean = false): Character[] {
  const players = new Set(table.records.cast().flatMap(({ playerId }) => playerId ?? []));
  return [...players].flatMap((id) => table.records.activeCharacter(id) ?? []).filter(({ away }) => withAway || !away);
}

/** A GM may give several names with commas, all the copies of an NPC, or `everyone`. */
export function findMany(table: Table, typed: string): Character[] {
  const names = exactly(typed, [...inPlay(table), ...(table.isGm ? table.records.bestiary() : [])])
    ? [typed]
    : entriesOf(typed.replace(/>\s*<@/g, ">,<@"));
  const isAll = (name: string): boolean => keyOf(name).replace(/^@/, "") === ALL;
  if (!table.isGm) {
    if (names.length > 1 || names.some(isAll)) refuse("Only a GM can name several characters at once.");
    return [findOne(table, typed)];
  }
  const found = names.flatMap((name) => {
    const named = isAll(name) ? party(table) : lookUp(table, name);
    if (named.length > 0) return named;
    return isAll(name) ? refuse("No player has a character in play yet. /character create makes one.") : nobody(name);
  });
  return found.length > 0 ? [...new Set(found)] : nobody(typed);
}

/** The character that `as` names. Among a player's own, a prefix need only be unique there. */
export function findControlled(table: Table, typed: string): Character {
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

function makeStarter(table: Table): Character {
  const name = freeName(table.member.name.trim() || "Player", [...table.records.cast(), ...RESERVED]);
  const character = enrol(table, newCharacter({ id: newId(), name, playerId: table.member.id, starter: true }));
  table.tell(say`${character} had no sheet, so here is a new one at starting scores.`);
  table.offers.push({ kind: "edit-sheet", characterId: character.id });
  return character;
}

/** Stores a player's new character, as their active one. */
export function enrol(table: Table, character: Character): Character {
  if (table.records.charactersOf(character.playerId ?? "").length >= limits.characters) {
    refuse(`A player can have ${limits.characters} characters in a campaign. /character delete makes room.`);
  }
  activate(table, character);
  return table.records.characters.put(character);
}

export function activate(table: Table, character: Character): void {
  const others = table.records.charactersOf(character.playerId ?? "").filter(({ id }) => id !== character.id);
  character.activeSince = Math.max(character.activeSince, ...others.map(({ activeSince }) => activeSince + 1));
  character.retired = false;
}

export function requireUnreserved(name: string): void {
  if (exactly(name, RESERVED) || name.startsWith("<@"))
    refuse(`“${name}” means something else in commands. Choose another name.`);
}

/** A player's character may share an NPC's name, since refusing it would give a hidden one away. */
export function requireFreeName(table: Table, name: string, self: { id: string; npc?: unknown }): void {
  requireUnreserved(name);
  const others = [...table.records.cast(), ...(self.npc ? table.records.bestiary() : [])];
  const taken = exactly(
    name,
    others.filter(({ id }) => id !== self.id),
  );
  if (taken) refuse(`This campaign already has someone called ${taken.name}. Choose another name.`);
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
