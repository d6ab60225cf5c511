/** The events of keeping a campaign: its characters, items, bestiary, rules and time. */
import { z } from "zod";
import { itemSchema, standingDefences } from "../rules/character.js";
import { changeSchema, healingSchema, whoSchema } from "../rules/facts.js";
import { damageTracks, event, final } from "../rules/shapes.js";

const who = whoSchema;
const name = z.string();
const quantity = z.number();
const names = z.array(name);
const number = z.number().optional();
const text = z.string().optional();

/** An NPC in one line, as it is typed, listed, and kept in a spreadsheet. */
const npcLine = z.object({
  name,
  pool: number,
  health: number,
  actions: number,
  scores: text,
  tags: text,
  harm: text,
  track: z.enum(damageTracks).optional(),
  hidden: z.boolean().optional(),
  armor: number,
  mastered: text,
  /** Only ever listed. An entry takes damage when it is fought outside any encounter. */
  damage: number,
});

export type NpcLine = z.infer<typeof npcLine>;

/** How a bestiary was read, where it is not written as an export is. */
const bestiaryReading = z.object({
  columns: z.array(z.object({ typed: z.string(), as: z.string() })),
  /** Examples. One that is read as no number is empty. */
  cells: z.array(z.object({ typed: z.string(), as: number })),
  /** Rows that hold no NPC, and rows that hold one though they start like a comment. */
  skipped: z.array(z.int()),
  marked: z.array(z.int()),
});

export type BestiaryReading = z.infer<typeof bestiaryReading>;

/** An encounter that keeps this channel for its own campaign until it ends. */
const held = z.object({ encounter: name, campaign: name }).optional();

const value = z.union([z.string(), z.number()]);
const settingChange = { setting: name, from: value, to: value };

const stowed = {
  /** `inAll` is there when some were already held, and `changed` when those took on the details that were typed. */
  items: z.array(
    z.object({ name, quantity, inAll: number, changed: z.object({ from: itemSchema, to: itemSchema }).optional() }),
  ),
  /** How a list was read. `unweighed` are those of which there are several, with no weight given. */
  reading: z.object({ skipped: names, inNames: names, unweighed: names }).optional(),
};

const edited = { item: itemSchema, former: z.object({ name, quantity }).optional() };

export const campaignEvents = [
  event("campaign-created", { final, name, held }),
  event("campaign-imported", { final, name, characters: quantity, npcs: quantity, encounters: quantity, held }),
  event("campaign-renamed", { name }),
  event("campaign-deleted", { final, name }),

  event("gm-changed", {
    campaign: name,
    gm: z.union([who, z.object({ roleId: z.string() })]),
    appointed: z.boolean(),
  }),
  event("channel-changed", { campaign: name, channelId: z.string(), bound: z.boolean() }),
  event("preset-applied", { name, changes: z.array(z.object(settingChange)) }),
  event("setting-changed", settingChange),
  /** `dropped` are the traits that the campaign's own sheet had until then. */
  event("sheet-defined", {
    traits: z.array(z.object({ name, expertises: names })),
    start: quantity,
    max: quantity,
    standIns: z.record(name, name),
    dropped: names,
  }),
  event("tables-changed", { tables: z.array(z.object({ table: name, adds: names, changes: names, removes: names })) }),

  event("character-created", { who, scores: z.record(name, z.number()), tookOverStarter: z.boolean() }),
  /** `mismatch` is a file whose scores are for another kind of sheet. */
  event("character-imported", { who, mismatch: z.object({ file: name, campaign: name }).optional() }),
  event("character-switched", { who, returned: z.boolean() }),
  event("character-renamed", { former: who, who }),
  event("character-away", { who, away: z.boolean() }),
  /** With no `to`, the loan has ended. */
  event("character-lent", { who, to: who.optional() }),
  event("character-retired", { who }),
  event("character-deleted", { who }),
  /** A score that was set to what it already was is among the changes. */
  event("sheet-edited", {
    who,
    changes: z.array(changeSchema),
    /** A level that a GM corrected, which is among the changes too. */
    level: z.object({ from: z.number(), to: z.number() }).optional(),
    mastery: z.object({ trait: name, mastered: z.boolean() }).optional(),
    pathDie: text,
    defence: z.enum(standingDefences).optional(),
    /** With no `name`, there is no usual weapon any more. */
    weapon: z.object({ name: text }).optional(),
  }),
  /** Of each part that changed, whether there is one. The words themselves stay out of the log. */
  event("looks-changed", { who, portrait: z.boolean().optional(), about: z.boolean().optional() }),

  event("items-taken", { who, ...stowed }),
  event("item-edited", { who, ...edited }),
  event("item-dropped", { who, name, quantity }),
  event("item-given", { who, to: who, name, quantity }),
  /** Things that came into the stash from nobody, as loot does. */
  event("stash-filled", stowed),
  event("stash-edited", edited),
  event("stash-dropped", { name, quantity }),
  event("item-stashed", { who, name, quantity }),
  event("item-unstashed", { who, name, quantity }),

  event("npc-created", { who, line: npcLine }),
  event("npc-edited", { who, line: npcLine }),
  event("npc-deleted", { who, copies: quantity }),
  event("npcs-imported", { added: quantity, updated: quantity, ignored: names, reading: bestiaryReading.optional() }),

  event("days-passed", { day: changeSchema }),
  event("rested", { who, healings: z.array(healingSchema) }),

  event("sealed", { final, hash: z.string(), firstRoll: z.number(), secretHash: z.string() }),
  /** `hash` is the new seed's. */
  event("unsealed", { final, stream: z.enum(["open", "secret"]), hash: z.string() }),
  event("member-forgotten", { final }),
] as const;
