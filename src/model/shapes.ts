/** The small pieces that stored shapes are made of. */
import { z } from "zod";
import { limits } from "./limits.js";
import { textUpTo } from "./names.js";

/** What a document holds in place of a picture. */
export const pictureKeySchema = z.string().regex(/^[0-9a-f]{32}$/, "is not the key of a picture");

export const idSchema = z.string().regex(/^[a-z0-9]{1,8}$/);
export const memberIdSchema = z.string().regex(/^\d{1,20}$/);
export const count = z.int().min(0);

/** A note that waits to be repeated, and the member who typed it, whose erasure takes it away. */
export const waitingNote = { note: textUpTo(limits.note).optional(), noteBy: memberIdSchema.optional() };

export const sideSchema = z.enum(["heroes", "foes"]);

export const combats = ["rounds", "initiative"] as const;

/** A setting that turns something on or off. */
export function switchFor(description: string): z.ZodDefault<z.ZodEnum<{ on: "on"; off: "off" }>> {
  return z.enum(["on", "off"]).default("on").describe(description);
}

const promptBase = z.object({
  id: idSchema,
  /** Rises when undo brings a prompt back, so that a click from before does nothing. */
  revision: z.int().default(0),
  encounterId: idSchema.optional(),
  /** The in-game day on which it was asked. */
  day: z.int().default(1),
  /** The characters who have yet to answer. */
  waitingOn: z.array(idSchema),
});

export type PromptBase = z.infer<typeof promptBase>;

/** One kind of prompt: a roll, a defence or a choice that waits on someone. */
export function prompt<Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
): z.ZodObject<typeof promptBase.shape & { kind: z.ZodLiteral<Kind> } & Shape> {
  return z.object({ ...promptBase.shape, kind: z.literal(kind), ...shape });
}

/**
 * Makes a prompt an offer, which belongs to the entry that made it. Nobody waits on an offer: it is a button on the
 * story, pings nobody, ends with the turn or the round, and is left out of an export.
 */
export const offer = { entry: z.int() };

/** GMs are in every audience but `only`. An encounter's is the members who were in it at the time. */
export const audienceSchema = z.discriminatedUnion("to", [
  z.object({ to: z.enum(["everyone", "gms"]) }),
  z.object({ to: z.enum(["members", "encounter", "only"]), members: z.array(z.string()) }),
]);

export type Audience = z.infer<typeof audienceSchema>;

/** One type of event: a fact of play, and who may learn of it. A field that is added later must be optional. */
export function event<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type>; audience: typeof audienceSchema } & Shape> {
  return z.object({ type: z.literal(type), audience: audienceSchema, ...shape });
}

/** Whom an event concerns outside a private thread. Any other event stays in it. */
export const reaches = new Map<string, "campaign" | "sheet">();

/** An event that changes the campaign for everyone. */
export const campaignEvent: typeof event = (type, shape) => {
  reaches.set(type, "campaign");
  return event(type, shape);
};

/** An event that says what became of a character, and nothing of where or why. */
export const sheetEvent: typeof event = (type, shape) => {
  reaches.set(type, "sheet");
  return event(type, shape);
};

/** Marks an event that undo cannot take back. */
export const final = z.literal(true).default(true);

export const damageTypes = ["physical", "psychological"] as const;

export const damageTypeSchema = z.string().trim().toLowerCase().pipe(z.enum(damageTypes));

export type DamageType = (typeof damageTypes)[number];

/** Pictures as a file carries them: in base64. Their keys follow from their bytes. */
export type PackedPictures = string[];
