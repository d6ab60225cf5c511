/** Whether a run of rolls is unusual: its successes against the exact mean and spread of the same pools. */
import { z } from "zod";
import type { Roll } from "../model/dice.js";
import { FACES, ownDice } from "./dice.js";
import { spreadOf } from "./odds.js";

/** With fewer dice the bell curve is too rough a guide. */
const ENOUGH_DICE = 30;
/** Fair dice stray this many standard deviations about 1 time in 20, and 1 time in 370. */
const UNUSUAL = 1.96;
const RARE = 3;

/** Every part of it adds up, from one roll to a campaign's. */
export const luckSchema = z.object({
  rolls: z.number(),
  /** How often each face fell, from 1 up. */
  faces: z.array(z.number()),
  poolDice: z.number(),
  successes: z.number(),
  expected: z.number(),
  variance: z.number(),
});

export type Luck = z.infer<typeof luckSchema>;

export function luckOf(roll: Roll): Luck {
  const poolDice = ownDice(roll).length;
  const { mean: expected, variance } = spreadOf({ dice: poolDice, rule: roll.rule });
  const all = roll.waves.flat();
  const faces = FACES.map((face) => all.filter((one) => one === face).length);
  return { rolls: 1, faces, poolDice, successes: roll.successes, expected, variance };
}

export function sumOfLuck(all: Luck[]): Luck {
  const total = (part: (luck: Luck) => number): number => all.reduce((sum, luck) => sum + part(luck), 0);
  const sides = all.reduce((most, { faces }) => Math.max(most, faces.length), 6);
  return {
    rolls: total(({ rolls }) => rolls),
    faces: Array.from({ length: sides }, (_, at) => total(({ faces }) => faces[at] ?? 0)),
    poolDice: total(({ poolDice }) => poolDice),
    successes: total(({ successes }) => successes),
    expected: total(({ expected }) => expected),
    variance: total(({ variance }) => variance),
  };
}

export function judgeLuck(luck: Luck): "too-few" | "ordinary" | "unusual" | "rare" {
  if (luck.poolDice < ENOUGH_DICE) return "too-few";
  const deviations = Math.abs(luck.successes - luck.expected) / Math.sqrt(luck.variance);
  if (deviations < UNUSUAL) return "ordinary";
  return deviations < RARE ? "unusual" : "rare";
}
