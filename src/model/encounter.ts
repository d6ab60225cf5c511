/** The stored state of an encounter, in group rounds or by initiative. */

import { z } from "zod";
import { attemptSchema, storedStrikeSchema } from "./attempts.js";
import { itemSchema } from "./character.js";
import { stakesSchema } from "./effects.js";
import { limits } from "./limits.js";
import { nameSchema } from "./names.js";
import { combats, count, damageTypeSchema, idSchema, memberIdSchema, waitingNote } from "./shapes.js";
import { clockSchema } from "./tracks.js";

export const actionKinds = ["attack", "thwart", "task", "heal", "move", "other"] as const;
export type ActionKind = (typeof actionKinds)[number];

/** What gear supplies to an action, unless it is typed. */
export const gearTerms = ["trait", "harm", "ranged"] as const;

/** How someone leaves a fight on their feet. */
export const fates = ["fled", "surrendered"] as const;
export type Fate = (typeof fates)[number];

/** Acts for the GM on nobody's behalf. Its id stands in an action where a character's would. */
export const ENVIRONMENT = { id: "env", name: "Environment" } as const;
export type Environment = typeof ENVIRONMENT;

const actionSchema = z.object({
  id: idSchema,
  actorId: idSchema,
  kind: z.enum(actionKinds),
  targetId: idSchema.optional(),
  goal: nameSchema.optional(),
  strike: storedStrikeSchema.optional(),
  /** The use of an item or an ability that is no attack, as its line stood when this was declared. */
  use: stakesSchema.extend({ name: nameSchema, need: count.optional() }).optional(),
  /** The tribulation that it would shake off. */
  recover: nameSchema.optional(),
  /** One use may have more targets than the first. */
  otherIds: z.array(idSchema).max(limits.attacks).optional(),
  /** The track to heal, if not the worse one. */
  track: damageTypeSchema.optional(),
  /** Absent from an action that needs no roll. */
  attempt: attemptSchema.optional(),
  /** Which of the gear's terms were typed, and so stay when the gear changes. The first release did not record it. */
  typed: z.array(z.enum(gearTerms)).max(gearTerms.length).optional(),
  ...waitingNote,
  aid: z.boolean().optional(),
  successes: count.optional(),
  /** It is in the GM's hand, which the players have yet to see. */
  concealed: z.boolean().optional(),
});

/** Those who leave keep their place here, so coming back neither rolls initiative again nor restores a spent aid. */
const placeSchema = z.object({
  id: idSchema,
  initiative: count.optional(),
  left: z.boolean().default(false),
  aid: z.enum(["unspent", "open", "spent"]).default("unspent"),
  /** The Actions that they have spent this round, and whether their turn in it has started. */
  acted: count.optional(),
  started: z.boolean().optional(),
  /** They have made this round's roll against dying. */
  clung: z.boolean().optional(),
  /** Actions that their next turn will lack. */
  lost: count.optional(),
  /** The effects whose dice for one roll a round have been had. */
  had: z.array(nameSchema).optional(),
  /** The gear that they last attacked with, the trait that they rolled with it, and whether from afar. */
  weapon: attemptSchema.pick({ gear: true, trait: true }).extend({ ranged: z.boolean().optional() }).optional(),
  /** In initiative, the encounter's revision at their last attack. */
  attackedAt: count.optional(),
});

const common = z.object({
  id: idSchema,
  name: nameSchema,
  combat: z.enum(combats),
  private: z.boolean().default(false),
  /** Who started it, and is pinged when the table waits on the GM. */
  gmId: memberIdSchema.optional(),
  ended: z.boolean().default(false),
  round: z.int().min(1).default(1),
  /** Rises with each turn or round, and on undo. A button from an earlier one does nothing. */
  revision: count.default(0),
  /** The panels that were used in this revision, so that each acts once. */
  usedPanels: z.array(idSchema).default([]),
  /** In the order of joining. */
  places: z.array(placeSchema).default([]),
  /** What tasks work toward: clocks of this encounter alone. */
  goals: z.array(clockSchema).max(limits.goals).default([]),
  /** What Again repeats: the last round of each, or in initiative their last attack. */
  lastActions: z.array(actionSchema).default([]),
  /** The latest foes to have fled or surrendered in sight. */
  gone: z
    .array(z.object({ name: nameSchema, fate: z.enum(fates) }))
    .max(limits.combatants)
    .default([]),
  /** What the fallen carried, until a GM hands it over. A unique NPC holds on to its own until then. */
  loot: z
    .object({ items: z.array(itemSchema).max(limits.stash).default([]), from: z.array(idSchema).default([]) })
    .prefault({}),
});

const rounds = z.object({
  actions: z.array(actionSchema).default([]),
  /** The GM has rolled for the rest, so players may declare only a Bond's aid. */
  closed: z.boolean().default(false),
  /** The phase that the table was last called to. */
  phase: z.enum(["declare", "roll", "resolve"]).default("declare"),
});

const initiative = z.object({
  begun: z.boolean().default(false),
  /** Copies of an NPC share one initiative and one turn. */
  together: z.boolean().optional(),
  turn: z.array(idSchema).default([]),
  /** Whose turn has come and gone this round. */
  done: z.array(idSchema).default([]),
});

export type RoundsEncounter = z.infer<typeof common> & z.infer<typeof rounds> & { combat: "rounds" };
export type InitiativeEncounter = z.infer<typeof common> & z.infer<typeof initiative> & { combat: "initiative" };
export type Encounter = RoundsEncounter | InitiativeEncounter;

/** The stored document has the fields of both kinds. The type lets play reach only its own. */
export const encounterSchema: z.ZodType<Encounter> = common.extend({ ...rounds.shape, ...initiative.shape });

export type Action = z.infer<typeof actionSchema>;
export type Place = z.infer<typeof placeSchema>;

export function placeOf(encounter: Encounter, id: string): Place | undefined {
  return encounter.places.find((place) => place.id === id && !place.left);
}

/** The ids of those whose turn it is. Group rounds have no turns. */
export const turnOf = (encounter: Encounter): string[] => (encounter.combat === "initiative" ? encounter.turn : []);

/** This round's declared actions. Initiative has none. */
export const declaredIn = (encounter: Encounter): Action[] => (encounter.combat === "rounds" ? encounter.actions : []);

export function moveOn(encounter: Encounter): void {
  encounter.revision++;
  encounter.usedPanels = [];
}
