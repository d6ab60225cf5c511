/** What a roll does with its dice, taken from the library's own reading so that the two cannot differ. */

import type { z } from "zod";
import { Modifiers } from "#dice-roller";
import type { readingSchema } from "../../../model/notation.js";
import type { Parsed } from "./check.js";

export type Reading = z.infer<typeof readingSchema>;
type Step = Reading["steps"][number];

export function readingOf({ read, dice, groups }: Parsed): Reading {
  const modifiers = [...dice, ...groups].flatMap((part) => [...(part.modifiers?.values() ?? [])]);
  return { read, steps: modifiers.flatMap(stepsOf) };
}

/** Sorting and marking criticals change no total, and go unsaid. */
function stepsOf(modifier: unknown): Step[] {
  if (modifier instanceof Modifiers.TargetModifier) {
    const { successComparePoint: success, failureComparePoint: failure } = modifier;
    const count: Step = { does: "count", to: String(success) };
    return failure ? [count, { does: "subtract", to: String(failure) }] : [count];
  }
  if (modifier instanceof Modifiers.ExplodeModifier)
    return [{ does: modifier.compound ? "compound" : "explode", to: modifier.comparePoint?.toString() }];
  if (modifier instanceof Modifiers.UniqueModifier) return [{ does: "unique" }];
  if (modifier instanceof Modifiers.ReRollModifier)
    return [{ does: modifier.once ? "re-roll-once" : "re-roll", to: modifier.comparePoint?.toString() }];
  if (modifier instanceof Modifiers.KeepModifier) {
    const verb = modifier instanceof Modifiers.DropModifier ? "drop" : "keep";
    return [{ does: `${verb}-${modifier.end === "h" ? "h" : "l"}`, to: String(modifier.qty) }];
  }
  if (modifier instanceof Modifiers.MinModifier) return [{ does: "min", to: String(modifier.min) }];
  return modifier instanceof Modifiers.MaxModifier ? [{ does: "max", to: String(modifier.max) }] : [];
}
