import { z } from "zod";
import { numberArgument, promptArguments } from "../../engine/controls.js";
import { control } from "../../kit/control.js";
import { answerSchema } from "../../model/attempts.js";
import { actionKinds } from "../../model/encounter.js";
import { damageTypes, idSchema } from "../../model/shapes.js";

export const defendControl = control("defend", {
  ...promptArguments,
  defence: answerSchema.shape.defence,
  thing: z.string().optional(),
});
export const pickTraitControl = control("challenge-trait", { ...promptArguments, slot: numberArgument.optional() });
export const acceptControl = control("accept", { ...promptArguments, trait: z.string().optional() });
export const declineControl = control("decline", promptArguments);
export const alwaysDefendControl = control("always-defend", promptArguments);

/** Posted buttons carry these keys, so none can be renamed. */
export const boardLabels = {
  again: "Again",
  repeat: "Same as last round",
  plan: "Declare",
  task: "Task",
  roll: "Roll",
  "roll-declared": "Roll",
  aid: "Aid my Bond",
  recover: "Recover",
  cling: "Cling to life",
  near: "Move to Near",
  far: "Move to Far",
  next: "Begin",
  rest: "Roll for the rest",
  absent: "Repeat their last round",
  resolve: "Resolve",
  force: "Resolve anyway",
  join: "Join",
  details: "Details",
  end: "End encounter",
  "confirm-end": "End it",
  more: "More",
};
export type BoardButton = keyof typeof boardLabels;
export const boardButtons = Object.keys(boardLabels).filter((key): key is BoardButton => key in boardLabels);

const encounter = { encounter: idSchema, revision: numberArgument };

export const boardControl = control("board", { ...encounter, deed: z.enum(boardButtons) });
/** With `repeats`, the pick is the new target of what that button repeats. */
export const attackPickControl = control("attack-pick", {
  ...encounter,
  slot: numberArgument.optional(),
  repeats: z.enum(["again", "repeat"]).optional(),
});
export const revealControl = control("reveal", { ...encounter, slot: numberArgument });
export const recoverControl = control("recover", { character: idSchema });

/** Each entry is a character's id, a tribulation's fingerprint and a number of helpers. */
export const recoverPickControl = control("recover-pick", {});
export const lootControl = control("loot", { encounter: idSchema });
export const askWordsControl = control("ask-words", { encounter: idSchema, action: idSchema });
export const saveWordsControl = control("words", { encounter: idSchema, action: idSchema });

/** Every control of a fight's screens has the encounter first. */
const fight = { encounter: idSchema };
/** With `every`, it stands for the same action of each in the actor's band. */
const declared = { ...fight, action: idSchema, every: z.literal("every").optional() };

export const fightControl = control("fight", { ...fight, page: numberArgument.optional() });
export const addFoesControl = control("fight-add", { ...fight, made: z.literal("made").optional() });
export const bringInControl = control("fight-join", fight);
export const revealFormControl = control("fight-reveal", fight);
export const takeOutControl = control("fight-remove", fight);
export const orderControl = control("fight-order", fight);
export const aidControl = control("fight-aid", fight);
/** `goal` is a fingerprint, and is absent for a new one. */
export const goalControl = control("fight-goal", { ...fight, goal: z.string().optional() });
export const declaredControl = control("declared", declared);
export const amendControl = control("amend", { ...declared, part: z.enum(["aim", "dice", "blow"]) });
export const withdrawControl = control("undeclare", declared);

/** A menu fills the field named `asks`. A button carries the whole of the next plan. */
export const planControl = control("plan", {
  ...encounter,
  /** Names this panel, so that it acts once. */
  panel: idSchema,
  /** A combatant's id, the Environment's, or a band's. */
  actor: z.string().optional(),
  kind: z.enum([...actionKinds, "withdraw"]).optional(),
  track: z.enum(damageTypes).optional(),
  /** A combatant's id, or a goal's fingerprint. */
  target: z.string().optional(),
  gear: z.string().optional(),
  asks: z.enum(["actor", "target", "gear", "dice", "saved", "impose"]).optional(),
  slot: numberArgument.optional(),
  /** A saved roll's id, which stands for the gear and the dice. */
  saved: z.string().optional(),
  /** The place in the campaign's table of the tribulation to impose. */
  impose: z.string().optional(),
});

export type PlanArguments = ReturnType<typeof planControl.read>;
