/** The Paths, the example Talents and Powers, and the armors, from the file that a preset names. */

import { z } from "zod";
import type { Ability } from "../../model/abilities.js";
import { abilitySchema } from "../../model/abilities.js";
import { nameSchema } from "../../model/names.js";
import { readShipped } from "../../model/shipped.js";
import type { Kind } from "../../rules/paths.js";
import { readLine } from "../../rules/rule-line/read.js";
import type { Vocabulary } from "../../rules/rule-line/vocabulary.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { defaultRules } from "../../rules/ruleset.js";
import { nameOnSheet, onSheet } from "../../rules/traits.js";
import { presets } from "../workshop/shipped.js";

const vocabulary: Vocabulary = {
  sheet: defaultRules.sheet,
  tribulations: defaultRules.tables.tribulations,
  tracks: [],
  goals: [],
  tables: [],
  harms: [],
};

/** Lines are read by the rules that ship, so that no house rule can make one unreadable. With a `per` it has one use. */
const abilityOf = (kind: Kind): z.ZodType<Ability> =>
  abilitySchema
    .pick({ name: true, text: true, per: true, range: true })
    .extend({ does: z.string().optional() })
    .transform(({ does, ...rest }) => ({
      ...rest,
      kind,
      uses: rest.per && 1,
      does: does === undefined ? undefined : readLine(does, vocabulary, "ability"),
    }));

/** Where one has no `key` or no `talent`, the player chooses it. */
const entrySchema = z.strictObject({
  name: nameSchema,
  about: z.string(),
  key: z.string().optional(),
  /** The second +1 goes to one of these. */
  boosts: z.array(z.string()).default([]),
  /** Dice for any traits. */
  dice: z.int().default(0),
  life: z.int(),
  /** Beyond those that everyone starts with. */
  powers: z.int().default(0),
  talent: abilityOf("Talent").optional(),
});

export type PathEntry = z.infer<typeof entrySchema>;

const listsSchema = z.strictObject({
  paths: z.array(entrySchema),
  talents: z.array(abilityOf("Talent")),
  powers: z.array(abilityOf("Power")),
  armors: z.array(z.strictObject({ name: nameSchema, armor: z.int() })),
});

const all = presets.flatMap(({ pathsIn }) => (pathsIn ? readShipped(pathsIn, listsSchema) : []));

export const armors = all.flatMap((lists) => lists.armors);

export const examples: Record<Kind, Ability[]> = {
  Talent: all.flatMap(({ talents }) => talents),
  Power: all.flatMap(({ powers }) => powers),
};

/** Those whose Key Trait this kind of sheet has, with their traits as it names them. */
export function pathsFor({ sheet }: Ruleset): PathEntry[] {
  return all
    .flatMap(({ paths }) => paths)
    .filter(({ key }) => key === undefined || onSheet(key, sheet))
    .map((path) => ({
      ...path,
      key: path.key && nameOnSheet(path.key, sheet),
      boosts: [...new Set(path.boosts.flatMap((trait) => onSheet(trait, sheet) ?? []))],
    }));
}
