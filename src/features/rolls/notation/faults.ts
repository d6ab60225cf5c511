import { LIMITS } from "./limits.js";

/** The ways in which notation that was well written can still come to no total. */
export const NO_TOTAL = {
  "not-finite": "That has no finite total. Check for a division by zero, or a root of a negative number.",
  "too-large": "That total is too large to give exactly.",
  endless: `That is too many dice. The roll stopped at ${LIMITS.dice.toLocaleString("en")}, counting explosions and rerolls.`,
  unworkable: "That cannot be worked out to a total.",
};

export type Fault = keyof typeof NO_TOTAL;
