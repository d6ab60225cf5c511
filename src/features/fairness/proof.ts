/** The file that unsealing gives, and the check that anyone can run on it with no database. */

import { z } from "zod";
import { hashOf, rollKey } from "../../engine/dice-source.js";
import { check } from "../../files/faults.js";
import { headerOf, readJson } from "../../files/json.js";
import { diceRuleSchema } from "../../model/dice.js";
import type { Stream } from "../../model/entry.js";
import { limits } from "../../model/limits.js";
import { seededDice } from "../../rules/chance.js";
import { rollDice } from "../../rules/dice.js";
import type { RevealedSeed } from "./play.js";

/** Room for a part that has been laid out again by some other tool. */
export const LARGEST_PROOF_MIB = 50;

const number = z.int().min(0);
const poolSchema = z.object({ at: number, dice: number.max(limits.dice), rule: diceRuleSchema, successes: number });

/** Its head also says things that the check has no use for, such as which dice these were. */
const proofSchema = z.looseObject({
  seed: z.string(),
  hash: z.string(),
  firstRoll: number,
  lastRoll: number,
  rolls: z.array(
    z.object({
      number,
      interaction: z.string(),
      faces: z.array(z.number()),
      sides: z.array(z.int().min(1)).optional(),
      scripted: number.optional(),
      pools: z.array(poolSchema).default([]),
    }),
  ),
});

export interface Verdict {
  hash: string;
  firstRoll: number;
  lastRoll: number;
  verified: number;
  /** Rolls with faces that were scripted at the practice table. */
  unverifiable: number[];
  faults: string[];
}

/** One roll a line. */
export function writeProof(stream: Stream, { rolls, ...seed }: RevealedSeed): Uint8Array {
  const head = JSON.stringify({ ...headerOf("proof"), stream, ...seed }, null, 2).slice(0, -2);
  const lines = rolls.map((roll) => JSON.stringify(roll)).join(",\n");
  return new TextEncoder().encode(`${head},\n  "rolls": [\n${lines}\n]\n}\n`);
}

/** Whether the pool, rolled by its rule from its place among the faces, has enough of them and comes to its successes. */
function replays(pool: z.infer<typeof poolSchema>, faces: number[]): boolean {
  let next = pool.at;
  return rollDice(pool, () => faces[next++] ?? 1).successes === pool.successes && next <= faces.length;
}

export function verifyProof(bytes: Uint8Array): Verdict {
  const { seed, hash, firstRoll, lastRoll, rolls } = check(proofSchema, readJson(bytes, "proof"));
  const verdict: Verdict = { hash, firstRoll, lastRoll, verified: 0, unverifiable: [], faults: [] };
  const { faults } = verdict;
  const missing = (from: number, to: number): void => {
    if (from <= to) faults.push(from === to ? `Roll ${from} is missing.` : `Rolls ${from} to ${to} are missing.`);
  };
  if (hashOf(seed) !== hash) faults.push("The seed does not match its hash.");

  let next = firstRoll;
  const inOrder = rolls.toSorted((a, b) => a.number - b.number);
  for (const { number: roll, interaction, faces, sides, scripted = 0, pools } of inOrder) {
    if (roll < next || roll > lastRoll) {
      faults.push(`Roll ${roll} is there twice, or is not one of this seed's.`);
      continue;
    }
    missing(next, roll - 1);
    next = roll + 1;
    const dice = seededDice(rollKey(seed, roll, interaction));
    const due = faces.map((face, at) => (at < scripted ? face : dice(sides?.[at] ?? 6)));
    const wrong = due.findIndex((face, at) => face !== faces[at]);
    const altered = (how: string): number => faults.push(`Roll ${roll} was altered: ${how}.`);
    if (faces.length === 0) altered("it has no dice");
    else if (wrong >= 0) altered(`die ${wrong + 1} shows ${faces[wrong]}, and the seed gives ${due[wrong]}`);
    else if (!pools.every((pool) => replays(pool, faces))) altered("a pool's successes do not follow from its faces");
    else if (scripted > 0) verdict.unverifiable.push(roll);
    else verdict.verified++;
  }
  missing(next, lastRoll);
  return verdict;
}
