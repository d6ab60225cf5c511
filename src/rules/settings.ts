/** House rules. A ruleset is a value that is passed to each rule, and only this file knows a preset by name. */
import { z } from "zod";
import { limits } from "./limits.js";
import { refuse } from "./refusal.js";
import type { Tables } from "./tables.js";

const toggle = z.enum(["on", "off"]);

export const settingsSchema = z.object({
  dice: z.enum(["exploding", "sixes"]).describe("How dice succeed"),
  sheet: z.enum(["traits", "skills"]).describe("The kind of character sheet"),
  health: z.enum(["tracks", "physical-track", "life-points"]).describe("How damage is counted"),
  combat: z.enum(["rounds", "initiative"]).describe("How encounters run, unless told"),
  fear: toggle.describe("Fear rolls and their penalties"),
  injuries: toggle.describe("Lasting injuries"),
  encumbrance: toggle.describe("Load and its penalties"),
  bonds: toggle.describe("The Bond and its aid"),
  nemeses: toggle.describe("The Nemesis and its dice"),
  overexertion: toggle.describe("Wagering dice on a failed roll"),
  advancement: z.enum(["milestone", "points"]).describe("How levels come"),
  mastery: toggle.describe("Mastered pools"),
  "minimum-pool": z.int().min(0).max(1).describe("The fewest dice that penalties leave"),
  actions: z.int().min(1).max(limits.actions).describe("A character's actions in a group round"),
  "xp-step": z.int().min(1).max(limits.amount).describe("XP from level 1 to level 2"),
  "sheet-edits": z.enum(["open", "locked"]).describe("Whether players change their own sheets"),
});

export type Settings = z.infer<typeof settingsSchema>;
export type Setting = keyof Settings;
export type Module = { [Name in Setting]: Settings[Name] extends "on" | "off" ? Name : never }[Setting];

export interface Ruleset extends Settings {
  tables: Tables;
}

export const settingNames: Setting[] = settingsSchema.keyof().options;

const standard: Settings = {
  dice: "exploding",
  sheet: "traits",
  health: "tracks",
  combat: "rounds",
  fear: "on",
  injuries: "on",
  encumbrance: "on",
  bonds: "on",
  nemeses: "on",
  overexertion: "on",
  advancement: "milestone",
  mastery: "on",
  "minimum-pool": 1,
  actions: 2,
  "xp-step": 10,
  "sheet-edits": "open",
};

export const defaultSettings: Settings = standard;

export const presetNames = ["standard", "muse", "anywhere"] as const;
export type Preset = (typeof presetNames)[number];

export const presets: Record<Preset, Settings> = {
  standard,
  muse: { ...standard, dice: "sixes", health: "life-points", combat: "initiative" },
  anywhere: {
    ...standard,
    sheet: "skills",
    fear: "off",
    injuries: "off",
    encumbrance: "off",
    bonds: "off",
    nemeses: "off",
    overexertion: "off",
  },
};

export function presetOf(settings: Settings): Preset | undefined {
  return presetNames.find((preset) => settingNames.every((name) => presets[preset][name] === settings[name]));
}

/** The words that a setting takes, or the range of its number. */
export function valuesOf(setting: Setting): string[] | { min: number; max: number } {
  const schema = settingsSchema.shape[setting];
  return "options" in schema ? schema.options : { min: schema.minValue ?? 0, max: schema.maxValue ?? 0 };
}

export function requireModule(rules: Settings, module: Module): void {
  if (rules[module] === "off") {
    refuse(`This campaign plays without ${module}. A GM can turn it on with /campaign set setting:${module} value:on.`);
  }
}
