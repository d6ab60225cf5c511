/** What each level of danger is worth in the game in play. The numbers are in `games/danger.json`. */

import { z } from "zod";
import { type Character, type Danger, dangers, type Npc, npcSchema } from "../model/character.js";
import { settingNames } from "../model/settings.js";
import { readShipped } from "../model/shipped.js";
import type { Ruleset } from "./ruleset.js";
import { onSheet } from "./traits.js";

const levelSchema = npcSchema
  .pick({ pool: true, health: true })
  .extend({ keys: z.int().default(0), actions: z.int().optional() });

const scaleSchema = z.object({
  /** The settings that it suits. The first scale that suits a campaign is used. */
  when: z.partialRecord(z.enum(settingNames), z.string()).default({}),
  /** The Key Traits of an NPC that names none, in order. */
  keys: z.array(z.string()),
  /** Those of any NPC, unless it or its level says. */
  actions: z.int().default(1),
  levels: z.record(z.enum(dangers), levelSchema),
});

const { scales } = readShipped("danger.json", z.object({ scales: z.array(scaleSchema) }));

function scaleOf(rules: Ruleset): z.infer<typeof scaleSchema> {
  const settings = { ...rules, sheet: rules.sheet.id };
  const scale = scales.find(({ when }) =>
    settingNames.every((name) => (when[name] ?? settings[name]) === settings[name]),
  );
  if (!scale) throw new Error("No scale of danger suits these settings");
  return scale;
}

/** What an NPC with no danger starts from. */
export const usualNumbers = (rules: Ruleset): Partial<Npc> => ({ actions: scaleOf(rules).actions });

/** The Key Traits that an NPC already has come before the usual ones. */
export function numbersFor(
  danger: Danger,
  { keyTraits = [] }: Pick<Character, "keyTraits">,
  rules: Ruleset,
): { npc: Partial<Npc>; keyTraits: string[] } {
  const scale = scaleOf(rules);
  const { keys, actions = scale.actions, ...numbers } = scale.levels[danger];
  const traits = new Set([...keyTraits, ...scale.keys].flatMap((trait) => onSheet(trait, rules.sheet) ?? []));
  return { npc: { ...numbers, actions, danger }, keyTraits: [...traits].slice(0, keys) };
}
