/** A character holds one Bond at a time. */
import { type Acting, ensureActor } from "../../engine/actors.js";
import { ONLOOKER } from "../../engine/audience.js";
import { castInPlay, findOne, isCopyOf, npcsInPlay, requireCharacter } from "../../engine/lookup.js";
import type { Scene } from "../../engine/mechanic.js";
import type { Table } from "../../engine/table.js";
import type { Character } from "../../rules/character.js";
import { type Encounter, turnOf } from "../../rules/encounter.js";
import { type Who, whoIs } from "../../rules/facts.js";
import { exactly, match } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import { requireOn } from "../../rules/settings.js";
import { aidOf, hasAidOpen, setAid } from "./rule.js";

/** A bond to a character follows it through a change of name. */
export function bondOf({ records }: Scene, { bond }: Character): (Who & { name: string }) | undefined {
  const other = bond?.id === undefined ? undefined : records.characters.get(bond.id);
  if (other?.playerId) return { is: "character", id: other.id, name: other.name, playerId: other.playerId };
  return bond && { is: "named", name: bond.name };
}

/** Only those whom the whole table can see are looked up. Anyone else is just a name, as a bond may be. */
function findBond(table: Table, typed: string): Character | undefined {
  if (typed.startsWith("<@")) return findOne(table, typed);
  const npcs = npcsInPlay(table, ONLOOKER);
  const known = [...castInPlay(table), ...npcs];
  const isFamily = npcs.some((npc) => isCopyOf(npc, typed));
  const found = exactly(typed, known) ?? (isFamily ? undefined : match(typed, known, "start"));
  return found && requireCharacter(table, found.id);
}

export function setBond(table: Table, { name, as }: Acting & { name: string }): void {
  requireOn(table.rules, "bonds");
  const character = ensureActor(table, as);
  const other = findBond(table, name);
  if (other === character) refuse(`${character.name} needs a Bond with someone else.`);
  character.bond = { name: other?.name ?? name, id: other?.playerId && other.id };
  character.starter = false;
  const bond: Who = other ? whoIs(other) : { is: "named", name };
  table.emit({ type: "bond-set", who: whoIs(character), bond }, table.audienceAbout(character));
}

export function clearBond(table: Table, { as }: Acting): void {
  requireOn(table.rules, "bonds");
  const character = ensureActor(table, as);
  if (!character.bond) refuse(`${character.name} has no Bond.`);
  character.bond = undefined;
  character.starter = false;
  table.emit({ type: "bond-cleared", who: whoIs(character) }, table.audienceAbout(character));
}

/** Gives the Bond that the character may still aid in this encounter. */
export function requireAid(table: Table<Encounter>, character: Character): Who {
  const bond = bondOf(table, character) ?? refuse(`${character.name} has no Bond. /bond set makes one.`);
  const place = table.encounter.places.find(({ id }) => id === character.id);
  return (place?.aid ?? "unspent") === "unspent"
    ? bond
    : refuse(`${character.name} has already aided their Bond in this encounter.`);
}

/** Spends the aid, and leaves one extra action open until the round ends. */
export function openAid(table: Table<Encounter>, character: Character, bond: Who, note: string | undefined): void {
  setAid(table.encounter, character.id, "open");
  table.emit({ type: "bond-aided", who: whoIs(character), bond, combat: table.encounter.combat, note });
}

export function mayStillAid({ encounter, rules }: Table<Encounter>, character: Character): boolean {
  return character.bond !== undefined && aidOf(encounter, character.id, rules) === "unspent";
}

/** In initiative, a deed done out of turn is the action that the aid gave. */
export function spendAidOutOfTurn({ encounter, rules }: Table, { id }: Character): void {
  if (encounter?.combat === "initiative" && !turnOf(encounter).includes(id) && hasAidOpen(encounter, id, rules))
    setAid(encounter, id, "spent");
}
