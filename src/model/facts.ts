/** What events are made of. Masking and erasure find a `Who`, a `Thrown` and a `note` in any event by their shape. */
import { z } from "zod";
import { rollSchema } from "./dice.js";
import { conditionSchema } from "./rule-tables.js";
import { damageTypes, sideSchema } from "./shapes.js";

const id = z.string();
const name = z.string();
const side = sideSchema.optional();

export const whoSchema = z.discriminatedUnion("is", [
  z.object({ is: z.literal("character"), id, name, playerId: id, side }),
  z.object({ is: z.literal("npc"), id, name, hidden: z.boolean().optional(), side }),
  /** With a name, a member who rolls with no character. */
  z.object({ is: z.literal("member"), id, name: name.optional() }),
  /** Someone with no sheet, as people typed them. */
  z.object({ is: z.literal("named"), name }),
  /** A character who has been erased keeps its id, so that a recap tells one Someone from another. */
  z.object({ is: z.literal("erased"), id: id.optional() }),
  /** `unseen` stands for a hidden NPC, and `reader` for whoever rolls in a direct message. */
  z.object({ is: z.enum(["environment", "unseen", "reader"]) }),
]);

export type Who = z.infer<typeof whoSchema>;

/** Whether they were among the foes when it happened. */
export const wasFoe = (who: Who): boolean => ("side" in who && who.side ? who.side === "foes" : who.is !== "character");

export const noteSchema = z.string().optional();

/** For a note that may be repeated in someone else's entry: `noteBy` is the member who typed it. */
export const signedNote = { note: noteSchema, noteBy: id.optional() };

export const changeSchema = z.object({ name, from: z.number(), to: z.number() });

/** `source` is the feature that gave it. A `secret` one is named only to its player and GMs. */
const partSchema = z.object({ name, dice: z.number(), source: name.optional(), secret: z.boolean().optional() });

/** How a pool came to its dice. */
export const sumSchema = z.object({
  trait: name.optional(),
  start: z.number(),
  /** The start was typed, in place of the trait's dice. */
  typed: z.boolean().optional(),
  /** What the start is made of, on a skills sheet. */
  scores: z.array(partSchema).optional(),
  parts: z.array(partSchema),
  dice: z.number(),
  /** A Key Trait, under dice that treat one differently. */
  key: z.boolean().optional(),
  mastered: z.boolean().optional(),
  /** States that change no dice here, for the table to bear in mind. */
  reminders: z.array(name).optional(),
  secretReminders: z.array(name).optional(),
});

/** A pool on the table. Of an NPC's, players see only the successes. */
export const thrownSchema = z.object({
  successes: z.number(),
  /** Whose luck it counts toward. */
  playerId: id.optional(),
  npc: z.boolean().optional(),
  /** What an NPC's roll came to, for those who are not shown its dice. */
  band: name.optional(),
  glitch: z.boolean().optional(),
  pool: sumSchema.optional(),
  roll: rollSchema.optional(),
});

/** An NPC's harm and healing have no `change`, because its numbers are the GM's alone. */
export const harmSchema = z.object({
  amount: z.number(),
  track: z.enum(damageTypes),
  change: changeSchema.optional(),
  conditions: z.array(conditionSchema.strip()),
  /** This is the harm that dropped them. */
  down: z.boolean(),
  /** Where the rules of dying are played, what it made of them. */
  fate: z.enum(["dying", "dead"]).optional(),
});

export const healingSchema = z.object({
  amount: z.number(),
  change: changeSchema.optional(),
  /** The conditions that it ended. */
  lifted: z.array(name),
  revived: z.boolean(),
  wasDying: z.boolean().optional(),
});

export type Change = z.infer<typeof changeSchema>;
export type Part = z.infer<typeof partSchema>;
export type Sum = z.infer<typeof sumSchema>;
export type Thrown = z.infer<typeof thrownSchema>;
export type Harm = z.infer<typeof harmSchema>;
export type Healing = z.infer<typeof healingSchema>;
