/** Everything that is remembered of a character or an NPC. A new field needs a default, so that stored ones still open. */

import { z } from "zod";
import { abilitySchema, distances, thingShape } from "./abilities.js";
import { defences } from "./attempts.js";
import { struggleSchema } from "./dying.js";
import type { Who } from "./facts.js";
import { gameSheets } from "./games.js";
import { injurySchema } from "./injuries.js";
import { limits } from "./limits.js";
import { keyOf, nameSchema, textUpTo } from "./names.js";
import { pathSchema } from "./paths.js";
import { conditionSchema } from "./rule-tables.js";
import { savedRollSchema } from "./saved-rolls.js";
import { count, damageTypeSchema, idSchema, memberIdSchema, pictureKeySchema, sideSchema } from "./shapes.js";
import { isDistinct, valuesSchema } from "./tracks.js";
import { printedTraitSchema, slotSchema, traitSchema } from "./traits.js";
import { givenSchema } from "./tribulations.js";

export const standingDefences = ["ask", "best", ...defences] as const;

export const TRACK_END = 12;
export const STANDARD = 2;
export const HEAVIEST = 3;

/** The word for each weight, from 0 up. */
export const WEIGHTS = ["weightless", "light", "standard", "heavy"];

export const itemSchema = z.object({
  name: nameSchema,
  weight: count.max(HEAVIEST).default(STANDARD),
  quantity: z.int().min(1).max(limits.quantity).default(1),
  bonus: z.int().min(-limits.modifier).max(limits.modifier).default(1),
  armor: count.max(limits.modifier).default(0),
  trait: traitSchema.optional(),
  harm: nameSchema.optional(),
  ranged: z.boolean().optional(),
  range: z.enum(distances).optional(),
  treasured: z.boolean().optional(),
  /** Whose Treasured Possession it is, while it is out of their hands. */
  treasuredBy: idSchema.optional(),
  /** All of them together weigh as one. */
  bundle: z.boolean().optional(),
  /** It is its carrier's usual weapon. */
  usual: z.boolean().optional(),
  ...thingShape,
});

export const dangers = ["harmless", "minor", "moderate", "serious"] as const;
export type Danger = (typeof dangers)[number];

export const npcSchema = z.object({
  pool: count.max(limits.pool).default(4),
  health: z.int().min(1).max(limits.amount).default(4),
  actions: z.int().min(1).max(limits.actions).default(1),
  armor: count.max(limits.modifier).optional(),
  tags: z.array(nameSchema).max(limits.tags).default([]),
  harm: nameSchema.optional(),
  /** The type of damage that its attacks do unless told. */
  track: damageTypeSchema.optional(),
  hidden: z.boolean().default(false),
  /** The level that its numbers were filled in from. */
  danger: z.enum(dangers).optional(),
  /** There is only one, and it keeps its wounds and gear between fights. */
  unique: z.boolean().optional(),
  /** The bestiary's entry, for a copy that fights in an encounter. */
  copyOf: z.object({ id: idSchema, name: nameSchema }).optional(),
});

const scores = z.record(printedTraitSchema, count.max(limits.pool)).default({});
const mastered = z.array(printedTraitSchema).max(50).default([]);

/** These keep the traits that a campaign's own sheet once had, so only the size of a sheet bounds them. */
const ownScores = z.record(slotSchema, count.max(limits.pool)).optional();
const ownMastered = z.array(traitSchema).optional();

/** One for each value of the `sheet` setting, so that changing it loses nothing. */
function bySheet<Printed, Own>(printed: Printed, own: Own): Record<string, Printed | Own> {
  return {
    traits: printed,
    skills: printed,
    own,
    ...Object.fromEntries([...gameSheets.keys()].map((id) => [id, own])),
  };
}

export const characterSchema = z.object({
  id: idSchema,
  name: nameSchema,
  /** A character has a player. An NPC has `npc` instead. */
  playerId: memberIdSchema.optional(),
  npc: npcSchema.optional(),
  /** With none, an NPC is a foe and anyone else a hero. */
  side: sideSchema.optional(),
  lentTo: memberIdSchema.optional(),
  /** A player's active character is their one with the highest number, so switching changes one record. */
  activeSince: count.default(0),
  /** Made for someone who acted with no sheet, and not edited since. */
  starter: z.boolean().default(false),
  /** A GM's starter, until they name it. */
  outsideParty: z.boolean().optional(),
  /** Under locked sheets, a player has had their one Survival roll on it. */
  treated: z.boolean().optional(),
  /** Where healing is rolled once a scene, they have rolled theirs. */
  tended: z.boolean().optional(),
  away: z.boolean().default(false),
  retired: z.boolean().default(false),
  /** It retired by dying, so only a GM can bring it back. */
  dead: z.boolean().optional(),
  portrait: pictureKeySchema.optional(),
  about: textUpTo(limits.about).optional(),
  scores: z.object(bySheet(scores, ownScores)).prefault({}),
  mastered: z.object(bySheet(mastered, ownMastered)).prefault({}),
  /** They roll by the procedure's `key`. An NPC's also roll one die more than its pool. */
  keyTraits: z.array(traitSchema).max(limits.traits).optional(),
  standingDefence: z.enum(standingDefences).default("ask"),
  items: z.array(itemSchema).max(limits.items).default([]),
  /** `life` is the damage taken under Life Points, and all of an NPC's. */
  damage: z
    .object({
      physical: count.max(TRACK_END).default(0),
      psychological: count.max(TRACK_END).default(0),
      life: count.default(0),
      /** Only while it is there does `life` beyond the maximum count as Life Points below 0. */
      dying: struggleSchema.optional(),
    })
    .prefault({}),
  lifeBonus: z.int().min(-limits.amount).default(0),
  conditions: z
    .array(conditionSchema.extend({ on: damageTypeSchema, mark: count.max(TRACK_END) }))
    .max(6)
    .default([]),
  carryBonus: z.int().min(-limits.amount).max(limits.amount).default(0),
  /** `id` is there when the Bond is a player's character. */
  bond: z.object({ name: nameSchema, id: idSchema.optional() }).optional(),
  nemesis: nameSchema.optional(),
  injuries: z.array(injurySchema).default([]),
  tribulations: z.array(givenSchema).max(limits.effects).default([]),
  /** Whoever last won a test of theirs is the source of what a track's state brings. */
  testedBy: idSchema.optional(),
  /** Dice lost until the next session or rest, by trait. */
  strain: z.record(slotSchema, count).default({}),
  /** Those of them that were lost between sessions, and so also come back after some days. */
  strainDays: z.array(z.object({ trait: traitSchema, dice: count, days: count })).optional(),
  level: z.int().min(1).max(limits.level).default(1),
  xp: count.default(0),
  /** The part of `xp` that counts toward the next level. */
  progress: count.default(0),
  /** Scores that the player may still raise. */
  raises: count.default(0),
  path: pathSchema.optional(),
  savedRolls: z
    .array(savedRollSchema)
    .max(limits.savedRolls)
    .refine((rolls) => isDistinct(rolls.map(({ id }) => id)), "has the same id twice")
    .default([]),
  abilities: z
    .array(abilitySchema)
    .max(limits.abilities)
    .refine((all) => isDistinct(all.map(({ name }) => keyOf(name))), "has the same name twice")
    .default([]),
  tracks: valuesSchema,
});

/** A sheet with nothing in it that belongs to one campaign or one member. */
export const looseCharacterSchema = characterSchema.omit({
  id: true,
  playerId: true,
  npc: true,
  side: true,
  lentTo: true,
  testedBy: true,
  activeSince: true,
  starter: true,
  outsideParty: true,
  treated: true,
  tended: true,
  away: true,
  retired: true,
  dead: true,
});

export type LooseCharacter = z.infer<typeof looseCharacterSchema>;
export type Character = z.infer<typeof characterSchema>;
export type Item = z.infer<typeof itemSchema>;
export type Condition = Character["conditions"][number];
export type Npc = z.infer<typeof npcSchema>;

export type PlayerCharacter = Character & { playerId: string };

export const hasPlayer = (character: Character): character is PlayerCharacter => character.playerId !== undefined;

/** Which side someone fights on. Whose numbers are secret goes by `npc`. */
export const isFoe = ({ side, npc }: Character): boolean => (side ? side === "foes" : npc !== undefined);

/** It is in the bestiary, and not a copy that fights. */
export const isEntry = ({ npc }: Character): boolean => !!npc && !npc.copyOf;

/** An ally that has been lent is run by that member, as a hero is by its player. */
export const isRunByGm = ({ npc, lentTo }: Character): boolean => !!npc && lentTo === undefined;

export function newCharacter(details: z.input<typeof characterSchema>): Character {
  return characterSchema.parse(details);
}

export function whoIs({ id, name, playerId, npc, side }: Character): Who {
  return playerId
    ? { is: "character", id, name, playerId, side }
    : { is: "npc", id, name, hidden: npc?.hidden || undefined, side };
}
