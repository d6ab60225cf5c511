/** Combat's prompts and events. */

import { z } from "zod";
import { answerSchema, attemptSchema, hitSchema, strikeSchema } from "./attempts.js";
import { actionKinds, fates } from "./encounter.js";
import { harmSchema, healingSchema, noteSchema, signedNote, sumSchema, thrownSchema, whoSchema } from "./facts.js";
import { combats, event, idSchema, prompt, sheetEvent, waitingNote } from "./shapes.js";
import { clockSchema } from "./tracks.js";

export const combatPrompts = [
  prompt("challenge", { challengerId: idSchema, attempt: attemptSchema, ...waitingNote }),
  prompt("defence", { attackerId: idSchema, ...hitSchema.shape }),
] as const;

const who = whoSchema;
const note = noteSchema;

/** A declared action, apart from its dice. */
const deed = z.object({
  kind: z.enum(actionKinds),
  target: whoSchema.optional(),
  goal: z.string().optional(),
  strike: strikeSchema.optional(),
  /** The item or the ability that is used, and its targets after the first. */
  using: z.string().optional(),
  others: z.array(whoSchema).optional(),
  /** The tribulation that it would shake off. */
  recover: z.string().optional(),
});

export type Deed = z.infer<typeof deed>;

const result = z.enum(["stopped", "halved", "hit"]);
const initiative = z.object({ face: z.number(), trait: z.string(), score: z.number(), total: z.number() });

export type InitiativeRoll = z.infer<typeof initiative>;

export const combatEvents = [
  event("attacked", {
    attacker: who,
    target: who,
    strike: strikeSchema,
    using: z.string().optional(),
    others: z.array(who).optional(),
    /** They carry a weapon and did not name it. */
    unarmed: z.boolean().optional(),
    thrown: thrownSchema,
  }),
  event("attack-skipped", {
    attacker: who,
    target: who,
    because: z.enum(["attacker-down", "target-down", "out-of-turn"]),
  }),
  /** `thrown` is absent from "Take it". `against` is the attack's successes. */
  event("defended", {
    defender: who,
    attacker: who,
    defence: answerSchema.shape.defence,
    /** The item or the ability that blocks. */
    using: z.string().optional(),
    /** Where it is absent, as many successes as the attack's stopped it. */
    result: result.optional(),
    /** The damage that a Counter sends back, to be defended against in turn. */
    turned: z.number().optional(),
    successes: z.number(),
    against: z.number(),
    thrown: thrownSchema.optional(),
  }),
  /** `armor` is what it stopped, and `cause` an affliction that does damage each round, which may be `secret`. */
  sheetEvent("harmed", {
    who,
    harm: harmSchema,
    armor: z.number().optional(),
    cause: z.string().optional(),
    secret: z.boolean().optional(),
  }),
  /** Overexertion has added to an attack. `askedAgain` is the prompt of a defence that still waits. */
  event("attack-grown", {
    defender: who,
    against: z.number(),
    answer: answerSchema.extend({ result }).optional(),
    askedAgain: z.string().optional(),
  }),
  event("shaken-off", { who, name: z.string() }),
  /** Of several targets, the d6 says how many are reached. */
  event("targets-counted", { face: z.number(), reached: z.array(who), of: z.number() }),
  event("moved", { who, to: z.enum(["near", "far"]) }),
  /** With no `source`, one success was enough. */
  event("recovery-rolled", {
    who,
    name: z.string(),
    successes: z.number(),
    thrown: thrownSchema.optional(),
    source: who.optional(),
    opposing: thrownSchema.optional(),
    shaken: z.boolean(),
  }),
  event("rest-begun", { who, name: z.string(), rounds: z.number() }),
  event("action-lost", { who, count: z.number() }),
  /** What someone who has just joined may want to use before the fight. */
  event("use-offered", { who, name: z.string() }),
  event("unharmed", { who, armor: z.number() }),
  event("treated", {
    healer: who,
    patient: who,
    others: z.array(who).optional(),
    own: z.boolean(),
    thrown: thrownSchema,
  }),
  sheetEvent("healed", { who, healing: healingSchema }),
  event("challenged", { challenger: who, opponent: who, trait: z.string().optional(), ...signedNote }),
  event("challenge-declined", { who }),
  /** With no `opponent`, it was against plain dice. `lead` is the challenger's, and `tie` says what a lead of 0 comes to, if not a standoff. */
  event("contested", {
    challenger: who,
    opponent: who.optional(),
    thrown: thrownSchema,
    opposing: thrownSchema,
    lead: z.number(),
    tie: z.enum(["won", "lost", "again"]).optional(),
    ...signedNote,
  }),
  /** The dice that a GM typed for an NPC. */
  event("pool-set", { who, pool: sumSchema }),
  event("encounter-started", {
    name: z.string(),
    combat: z.enum(combats),
    private: z.boolean(),
    threadId: z.string().optional(),
    /** The party is in it from the start. */
    filled: z.boolean().optional(),
  }),
  event("encounter-ended", { name: z.string() }),
  event("joined", { who, initiative: initiative.optional() }),
  event("npcs-added", { npcs: z.array(who), hidden: z.boolean(), runBy: who.optional() }),
  /** The numbers that a GM typed for the NPCs just added. */
  event("foe-set", {
    name: z.string(),
    pool: z.number(),
    health: z.number(),
    actions: z.number().optional(),
    key: z.array(z.string()).optional(),
  }),
  event("initiative-rolled", { who, initiative }),
  event("revealed", { npcs: z.array(who) }),
  event("left", { who, fate: z.enum(fates).optional() }),
  /** There was no room to keep all that it carried. */
  event("loot-lost", { who }),
  /** `from` is there when progress was corrected. */
  event("goal-set", { goal: clockSchema, from: z.number().optional() }),
  event("goal-declared", { name: z.string() }),
  event("goal-advanced", { goal: clockSchema, from: z.number() }),
  event("goal-removed", { name: z.string() }),
  event("fight-begun", {}),
  event("initiative-set", { who, from: z.number().optional(), to: z.number() }),
  event("turn-ended", { of: z.array(who) }),
  /** `attempt` is left out for an NPC, whose numbers are the GM's. */
  event("declared", {
    who,
    deed,
    attempt: attemptSchema.optional(),
    unarmed: z.boolean().optional(),
    aid: z.boolean().optional(),
    amended: z.boolean().optional(),
    ...signedNote,
  }),
  /** The players learn of an action that was concealed, and of its roll if it has had one. */
  event("action-shown", { who, deed, successes: z.number().optional(), ...signedNote }),
  /** Words for a declared action, which the table hears as it is resolved. */
  event("narrated", { who, note }),
  event("harm-amended", { who, harm: z.string() }),
  /** An amendment changed the pool, so these successes no longer count. */
  event("roll-voided", { who, successes: z.number() }),
  event("withdrawn", { who, deed }),
  event("action-rolled", { who, deed, thrown: thrownSchema }),
  event("round-resolved", { round: z.number() }),
  event("action-unrolled", { who, deed }),
  /** `rolled` is absent from an action that needs no roll. `left` is what thwarts left of it, or a thwart's spare successes. */
  event("action-resolved", {
    who,
    deed,
    rolled: z.number().optional(),
    left: z.number(),
    thwartedBy: z.array(who),
    /** The attack's damage does not go by its successes. */
    ownDamage: z.boolean().optional(),
    /** The goal that a task advanced, as it now stands. */
    goal: clockSchema.optional(),
    ...signedNote,
  }),
] as const;
