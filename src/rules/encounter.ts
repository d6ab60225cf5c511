/** The state of an encounter, in group rounds or by initiative. */
import { z } from "zod";
import { strikeSchema } from "./attack.js";
import { idSchema, memberIdSchema } from "./character.js";
import { limits } from "./limits.js";
import { nameSchema, textUpTo } from "./names.js";
import { attemptSchema } from "./pool.js";
import { type Settings, settingsSchema } from "./settings.js";

export const actionKinds = ["attack", "thwart", "task", "move", "other"] as const;
export type ActionKind = (typeof actionKinds)[number];

/** Stands where a character's id would, for what the GM declares on nobody's behalf. */
export const ENVIRONMENT = "env";

const count = z.int().min(0);

const actionSchema = z.object({
  id: idSchema,
  actorId: idSchema,
  kind: z.enum(actionKinds),
  targetId: idSchema.optional(),
  goal: nameSchema.optional(),
  strike: strikeSchema.optional(),
  /** Absent from an action that needs no roll. */
  attempt: attemptSchema.optional(),
  note: textUpTo(limits.note).optional(),
  aid: z.boolean().optional(),
  successes: count.optional(),
});

/** Those who leave keep their place here, so coming back neither rolls initiative again nor restores a spent aid. */
const placeSchema = z.object({
  id: idSchema,
  initiative: count.optional(),
  left: z.boolean().default(false),
  aid: z.enum(["unspent", "open", "spent"]).default("unspent"),
});

const goalSchema = z.object({ name: nameSchema, need: z.int().min(1).optional(), progress: count });

export const encounterSchema = z.object({
  id: idSchema,
  name: nameSchema,
  combat: settingsSchema.shape.combat,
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
  goals: z.array(goalSchema).max(limits.goals).default([]),

  actions: z.array(actionSchema).default([]),
  lastActions: z.array(actionSchema).default([]),
  /** The GM has rolled for the rest, so players may declare only a Bond's aid. */
  closed: z.boolean().default(false),
  /** The phase that the table was last called to. */
  phase: z.enum(["declare", "roll", "resolve"]).default("declare"),

  begun: z.boolean().default(false),
  turn: z.array(idSchema).default([]),
  /** Whose turn has come and gone this round. */
  done: z.array(idSchema).default([]),
  /** Who has had the die for a shared turn this round. */
  sharedDieSpent: z.array(idSchema).default([]),
});

export type Encounter = z.infer<typeof encounterSchema>;
export type Action = z.infer<typeof actionSchema>;
export type Place = z.infer<typeof placeSchema>;
export type Goal = z.infer<typeof goalSchema>;

export const isReached = ({ need, progress }: Goal): boolean => need !== undefined && progress >= need;

export function placeOf(encounter: Encounter, id: string): Place | undefined {
  return encounter.places.find((place) => place.id === id && !place.left);
}

export function hasAidOpen(encounter: Encounter, id: string, { bonds }: Settings): boolean {
  return bonds === "on" && placeOf(encounter, id)?.aid === "open";
}

/** Gives whether the character had a Bond's aid open, and closes it. */
export function spendAid(encounter: Encounter, id: string, rules: Settings): boolean {
  const place = placeOf(encounter, id);
  if (!place || !hasAidOpen(encounter, id, rules)) return false;
  place.aid = "spent";
  return true;
}

export function moveOn(encounter: Encounter): void {
  encounter.revision++;
  encounter.usedPanels = [];
}

/** A note belongs to its moment, except where it is all that says what the action is. */
function forRepeating({ successes: _, note, ...action }: Action): Action {
  return action.kind === "move" || action.kind === "other" ? { ...action, note } : action;
}

export function openNextRound(encounter: Encounter): void {
  const repeatable = encounter.actions.filter((action) => !action.aid);
  const idle = encounter.lastActions.filter((old) => !repeatable.some(({ actorId }) => actorId === old.actorId));
  encounter.lastActions = [...idle, ...repeatable.map(forRepeating)];
  for (const place of encounter.places) if (place.aid === "open") place.aid = "spent";
  encounter.round++;
  encounter.actions = [];
  encounter.closed = false;
  encounter.phase = "declare";
  encounter.turn = [];
  encounter.done = [];
  encounter.sharedDieSpent = [];
  moveOn(encounter);
}
