/** Giving a new character its place in a campaign, and a name that means nothing else there. */
import { type Character, newCharacter, type PlayerCharacter } from "../rules/character.js";
import { ENVIRONMENT } from "../rules/encounter.js";
import { whoIs } from "../rules/facts.js";
import { limits } from "../rules/limits.js";
import { exactly, freeName, type Named } from "../rules/names.js";
import { refuse } from "../rules/refusal.js";
import { UNNAMED } from "./lines.js";
import { requireRoomInCast } from "./room.js";
import { newId, type Table } from "./table.js";

/** Names the whole party, wherever several may be named. */
export const ALL = "everyone";
const RESERVED: Named[] = [{ name: ALL }, ENVIRONMENT, { name: UNNAMED }];

/** The sheet that the member would be given. It is not stored. */
export function starterFor({ member, records }: Table): PlayerCharacter {
  const name = freeName(member.name.trim() || "Player", [...records.cast(), ...RESERVED]);
  return { ...newCharacter({ id: newId(), name, starter: true }), playerId: member.id };
}

/** A GM's is there to roll with, and is no hero unless they asked for one. */
export function makeStarter(table: Table, outsideParty: boolean = table.isGm): Character {
  const character = enrol(table, { ...starterFor(table), outsideParty: outsideParty || undefined });
  table.emit({ type: "starter-made", who: whoIs(character), outsideParty: character.outsideParty });
  return character;
}

/** Stores a player's new character, as their active one. */
export function enrol(table: Table, character: PlayerCharacter): Character {
  if (table.records.charactersOf(character.playerId).length >= limits.characters) {
    refuse(`A player can have ${limits.characters} characters in a campaign. /character delete makes room.`);
  }
  requireRoomInCast(table.records, 1);
  activate(table, character);
  return table.records.characters.put(character);
}

export function activate(table: Table, character: PlayerCharacter): void {
  const others = table.records.charactersOf(character.playerId).filter(({ id }) => id !== character.id);
  character.activeSince = Math.max(character.activeSince, ...others.map(({ activeSince }) => activeSince + 1));
  character.retired = false;
}

export function requireUnreserved(name: string): void {
  if (exactly(name, RESERVED) || name.startsWith("<@"))
    refuse(`“${name}” means something else in commands. Choose another name.`);
}

/** A player's character may share an NPC's name, since refusing it would give a hidden one away. */
export function requireFreeName(table: Table, name: string, self: { id?: string; npc?: unknown }): void {
  requireUnreserved(name);
  const others = [...table.records.cast(), ...(self.npc ? table.records.bestiary() : [])];
  const taken = exactly(
    name,
    others.filter(({ id }) => id !== self.id),
  );
  if (taken) refuse(`This campaign already has someone called ${taken.name}. Choose another name.`);
}
