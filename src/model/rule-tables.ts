/** The shape of the tables that a campaign can replace. Unknown keys are faults, so that a typing slip is named. */

import { z } from "zod";
import { afflictionSchema, doesSchema, MOST_ENTRIES } from "./effects.js";
import { limits } from "./limits.js";
import { exactly, type Named, nameSchema, textUpTo } from "./names.js";
import { traitSchema } from "./traits.js";

const amount = z.int().min(1).max(limits.amount);
const names = z.array(nameSchema).max(MOST_ENTRIES);

export const conditionSchema = afflictionSchema.extend({ text: textUpTo(limits.note).optional() });

export const tribulationSchema = afflictionSchema.extend({
  rounds: amount.optional(),
  days: amount.optional(),
  /** It ends with the encounter, or else with a rest or a day. */
  encounter: z.boolean().optional(),
  /** A healing roll that succeeds ends it. */
  treatable: z.boolean().optional(),
  /** What is left to the table's judgement. It is shown on the turn and the roll. */
  text: textUpTo(limits.note).optional(),
  /** What it does where health is Life Points, in place of `does`. */
  lifePoints: doesSchema,
  /** The traits that resist it and shake it off. The best one is rolled. */
  recovery: z.array(traitSchema).min(1).max(MOST_ENTRIES).optional(),
  /** Others can add dice to that roll. */
  helped: z.boolean().optional(),
  /** No roll shakes it off, but a rest does, or in a fight a d6 of rounds at ease. */
  rested: z.boolean().optional(),
});

/** What a track is tested against, by name. */
export const threatSchema = z.strictObject({
  name: nameSchema,
  dice: z.int().min(0).max(limits.pool),
  mastered: z.boolean().optional(),
  text: textUpTo(limits.note).optional(),
});

/** The keys of a file come in this order, with the effects after what says when they apply. */
const { name, ...effects } = afflictionSchema.shape;

const fearStateSchema = z.strictObject({
  name,
  from: z.int().min(0).max(limits.amount),
  ...effects,
  tribulation: nameSchema.optional(),
});

const locationSchema = z.strictObject({ name: nameSchema, faces: z.array(z.int().min(1).max(100)).max(100) });

const injuryKindSchema = z.strictObject({
  name,
  needs: amount,
  harm: names,
  /** With none, it can be anywhere. */
  locations: names.min(1).optional(),
  ...effects,
  tribulation: nameSchema.optional(),
  /** A fixed length, in place of two days a success. */
  days: amount.optional(),
});

function table<Entry extends z.ZodType<Named>>(entry: Entry, fewest: number = 1): z.ZodArray<Entry> {
  return z
    .array(entry)
    .min(fewest)
    .max(MOST_ENTRIES)
    .superRefine((entries, context) => {
      entries.forEach((one, at) => {
        if (exactly(one.name, entries) === one) return;
        context.addIssue({ code: "custom", path: [at, "name"], message: `“${one.name}” is in this table twice` });
      });
    });
}

const conditionTables = z.array(table(conditionSchema)).length(3);

const tablesShape = z.strictObject({
  /** The threats and states of the Fear track, which a campaign rewrites here. */
  intensities: table(threatSchema),
  fearStates: table(fearStateSchema),
  locations: table(locationSchema),
  injuries: table(injuryKindSchema, 0),
  conditions: z.strictObject({ physical: conditionTables, psychological: conditionTables }),
  tribulations: table(tribulationSchema, 0),
});

export type Tribulation = z.infer<typeof tribulationSchema>;
export type InjuryKind = z.infer<typeof injuryKindSchema>;
export type RuleTables = z.infer<typeof tablesShape>;

export const ruleTablesSchema = tablesShape.superRefine((tables, context) => {
  for (const [path, message] of faultsOf(tables)) context.addIssue({ code: "custom", path, message });
});

type Fault = [path: (string | number)[], message: string];

/** What no single entry shows: gaps in the dice, and names that point at nothing. */
function* faultsOf({ fearStates, locations, injuries, tribulations }: RuleTables): Generator<Fault> {
  const starts = fearStates.map(({ from }) => from);
  if (starts[0] !== 0) yield [["fearStates", 0, "from"], "the first state must start from 0"];
  const unordered = starts.findIndex((from, at) => from <= (starts[at - 1] ?? -1));
  if (unordered > 0) yield [["fearStates", unordered, "from"], "each state must start above the one before"];

  const faces = locations.flatMap((location) => location.faces).sort((a, b) => a - b);
  if (faces.length === 0 || faces.some((face, at) => face !== at + 1)) {
    yield [["locations"], "the faces must run from 1 up, each given to exactly one place"];
  }

  for (const [at, injury] of injuries.entries()) {
    const places = [injury, ...(injury.modifiers ?? [])].flatMap((part) => part.locations ?? []);
    const unknown = places.find((place) => !exactly(place, locations));
    if (unknown) yield [["injuries", at], `“${unknown}” is not one of the locations`];
  }

  for (const [name, entries] of Object.entries({ fearStates, injuries })) {
    for (const [at, { tribulation }] of entries.entries()) {
      if (!tribulation || exactly(tribulation, tribulations)) continue;
      yield [[name, at, "tribulation"], `“${tribulation}” is not one of the tribulations`];
    }
  }
}

export type Threat = z.infer<typeof threatSchema>;
