/** Saving rolls, and finding them again. They hold nothing that could not be typed, so locked sheets allow them. */
import { type Acting, ensureActors, previewActor, requireControlled } from "../../engine/actors.js";
import { GMS, toMembers } from "../../engine/audience.js";
import { findMany, findOne } from "../../engine/lookup.js";
import { attemptOf, type PoolOptions, requireDice } from "../../engine/rolling.js";
import { newId, Stale, type Table } from "../../engine/table.js";
import { type Character, isWeapon } from "../../rules/character.js";
import { whoIs } from "../../rules/facts.js";
import { limits } from "../../rules/limits.js";
import { exactly } from "../../rules/names.js";
import { gearOf } from "../../rules/pool.js";
import { refuse } from "../../rules/refusal.js";
import type { Audience } from "../../rules/shapes.js";
import { findHarm, findLocation } from "../injuries/index.js";
import { findSpendable } from "../tracks/spending.js";
import { findSaved, type Saving, withSaved } from "./rule.js";
import type { SavedRoll } from "./stored.js";

type SaveOptions = Omit<SavedRoll, "id" | "gear"> & PoolOptions;

/** An NPC shares its saved rolls with its entry in the bestiary, and with every copy. */
function sharersOf({ records }: Table, character: Character): Character[] {
  if (!character.npc) return [character];
  const entryId = character.npc.copyOf?.id ?? character.id;
  return [records.characters.get(entryId) ?? [], records.copiesOf(entryId)].flat();
}

/** Those named, with one to stand for all that share their saved rolls. */
function ensureSavers(table: Table, as: string | undefined): Character[] {
  const firsts = ensureActors(table, as).map((character) => sharersOf(table, character)[0] ?? character);
  return [...new Set(firsts)];
}

/** A saved roll may be a secret one, so the table is not told of it. */
function audienceFor({ member }: Table, { playerId }: Character): Audience {
  return playerId ? toMembers(member.id, playerId) : GMS;
}

/** Unless told, it is an attack if it has an attack's option, or its gear is a weapon. */
function savedRollOf(table: Table, character: Character, { as: _, ...options }: SaveOptions): Omit<SavedRoll, "id"> {
  const attempt = attemptOf(table, character, options);
  const strike = { harm: findHarm(table.rules, options.harm), location: findLocation(table.rules, options.location) };
  const attack =
    options.attack ??
    ((options.track ?? options.ranged ?? strike.harm ?? strike.location) !== undefined ||
      gearOf(character, attempt).some((item) => isWeapon(item, table.rules.sheet)));
  if (!attack || options.track === "psychological") requireDice(table, character, attempt);
  return {
    ...options,
    ...attempt,
    ...strike,
    gear: attempt.gear,
    trait: options.trait && attempt.trait,
    enemy: options.enemy?.startsWith("<@") ? findOne(table, options.enemy).name : options.enemy,
    attack: attack || undefined,
    spends: options.spends && findSpendable(table, options.spends).id,
  };
}

/** A name that is already saved is replaced, and keeps its place and its buttons. */
export function saveRoll(table: Table, options: SaveOptions): void {
  for (const character of ensureSavers(table, options.as)) {
    const { name, savedRolls } = character;
    const former = exactly(options.name, savedRolls);
    if (!former && savedRolls.length >= limits.savedRolls)
      refuse(`${name} has ${limits.savedRolls} saved rolls, the most there can be. /saved delete makes room.`);
    const roll = { ...savedRollOf(table, character, options), id: former?.id ?? newId() };
    keep(table, character, former ? savedRolls.map((one) => (one === former ? roll : one)) : [...savedRolls, roll]);
    const against = roll.enemy === undefined ? undefined : ({ is: "named", name: roll.enemy } as const);
    table.emit(
      { type: "roll-saved", who: whoIs(character), roll, against, replaced: former !== undefined },
      audienceFor(table, character),
    );
  }
}

export function deleteSaved(table: Table, { name, as }: Acting & { name: string }): void {
  for (const character of ensureSavers(table, as)) {
    const roll = findSaved(character, name);
    const rest = character.savedRolls.filter((one) => one !== roll);
    keep(table, character, rest);
    table.emit({ type: "saved-roll-deleted", who: whoIs(character), name: roll.name }, audienceFor(table, character));
  }
}

function keep(table: Table, character: Character, savedRolls: SavedRoll[]): void {
  for (const sharer of sharersOf(table, character)) Object.assign(sharer, { savedRolls, starter: false });
}

/** Whose saved rolls to list. Any copy of an NPC will do, as they all have the same. */
export function findSaver(table: Table, as: string | undefined): Character {
  const [first, ...rest] = as !== undefined && table.isGm ? findMany(table, as) : [];
  if (!first) return previewActor(table, as);
  const sharers = sharersOf(table, first);
  return rest.every((one) => sharers.includes(one)) ? first : refuse("Name one character or NPC at a time.");
}

/** `withSaved`, for a command in which one character acts. */
export function withActorsSaved<Options extends Saving & Acting>(table: Table, options: Options): Options {
  return options.saved === undefined ? options : withSaved(previewActor(table, options.as), options);
}

export interface SavedRef {
  character: string;
  roll: string;
}

/** What a saved roll's button stands for. */
export function findPressed(table: Table, ref: SavedRef): { character: Character; roll: SavedRoll } {
  const character = requireControlled(table, ref.character);
  if (character.retired) refuse(`${character.name} has retired. /character switch brings them back.`);
  const roll = character.savedRolls.find(({ id }) => id === ref.roll);
  if (!roll) throw new Stale("That saved roll has been deleted.");
  return { character, roll };
}
