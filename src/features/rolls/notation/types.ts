import type { z } from "zod";
import type { comparisonSchema, readingSchema } from "../../../model/notation.js";
import type { Fault } from "./faults.js";

export type Comparison = z.infer<typeof comparisonSchema>;
export type Reading = z.infer<typeof readingSchema>;

export interface Outcome {
  total: number | undefined;
  /** Plain text: the dice, such as `[3, 7]+1`, or why there is no total. */
  output: string;
  fault?: Fault;
}

/** One of the separate rolls of a notation. */
export interface Rolled extends Outcome {
  notation: string;
  note: string | undefined;
  reading: Reading;
  comparison: Comparison | undefined;
  /** Whether the total met the comparison. */
  passed: boolean | undefined;
}
