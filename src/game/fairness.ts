/** Showing that the dice are fair: sealing and unsealing seeds, and counting luck. */
import { countRoll, type Luck, noLuck } from "../rules/luck.js";
import { refuse } from "../rules/refusal.js";
import type { Draw, Stream } from "../store/entry.js";
import type { Seed } from "../store/seeds.js";
import { hashOf } from "./cup.js";
import { type Step, walkLog } from "./history.js";
import { settled } from "./prompts.js";
import { requireGm } from "./rights.js";
import { say, strong } from "./story.js";
import type { Table } from "./table.js";

export type { Stream };

export interface RevealedSeed {
  seed: string;
  hash: string;
  firstRoll: number;
  lastRoll: number;
  rolls: (Omit<Draw, "stream"> & { interaction: string })[];
}

export function seal(table: Table): void {
  const { seeds } = table.records;
  const [open, secret] = [seeds.current("open"), seeds.current("secret")];
  table.final = true;
  table.tell(
    say`${strong("The dice are sealed.")} Keep this hash, which fixes the seed of every roll from number ${open.firstRoll} on:`,
    { topic: "roll" },
  );
  table.tell([hashOf(open.seed)]);
  table.tell(say`Secret and NPC rolls have their own seed, with the hash ${hashOf(secret.seed)}`);
  table.tell(say`After play, /dice unseal reveals the seed, so that anyone can check every face.`);
}

/** The number of the seed that is about to be unsealed. Its button carries it, so that it acts once. */
export function seedToUnseal(table: Table, stream: Stream): number {
  if (stream === "secret") requireGm(table, "unseal secret and NPC rolls");
  return table.records.seeds.current(stream).serial;
}

/** Reveals every seed that is still sealed, which is more than one after a restore. Gives their numbers. */
export function unseal(table: Table, stream: Stream, serial: number): { first: number; last: number } {
  if (seedToUnseal(table, stream) !== serial) settled();
  const { seeds } = table.records;
  const sealed = seeds.all(stream).filter(({ unsealed }) => !unsealed);
  for (const seed of sealed) seeds.markUnsealed(stream, seed);
  const whose = stream === "secret" ? "The secret and NPC dice" : "The dice";
  table.final = true;
  table.tell(
    say`${strong(`${whose} are unsealed.`)} A new seed is in use, with the hash ${hashOf(seeds.renew(stream).seed)}`,
    { topic: "roll" },
  );
  return { first: sealed[0]?.serial ?? serial, last: serial };
}

export function unsealedSeeds(table: Table, stream: Stream, { first, last }: { first: number; last: number }): Seed[] {
  seedToUnseal(table, stream);
  const seeds = table.records.seeds
    .all(stream)
    .filter(({ serial, unsealed }) => unsealed && serial >= first && serial <= last);
  return seeds.length > 0 ? seeds : refuse("That seed has not been unsealed.");
}

/** A proof holds faces and no words, so it says nothing of who rolled or why. */
export async function revealRolls(step: Step, stream: Stream, seeds: Seed[]): Promise<RevealedSeed[]> {
  const revealed = seeds.map(
    ({ seed, firstRoll, nextRoll }): RevealedSeed => ({
      seed,
      hash: hashOf(seed),
      firstRoll,
      lastRoll: nextRoll - 1,
      rolls: [],
    }),
  );
  const slices = walkLog(
    step,
    ({ draws, interactionId }) =>
      draws
        .filter((draw) => draw.stream === stream)
        .map(({ stream: _, number, ...faces }) => ({ number, interaction: interactionId, ...faces })),
    { from: (seeds[0]?.firstEntry ?? 1) - 1, everything: true },
  );
  for await (const rolls of slices) {
    for (const roll of rolls)
      revealed.find(({ firstRoll, lastRoll }) => firstRoll <= roll.number && roll.number <= lastRoll)?.rolls.push(roll);
  }
  return revealed;
}

/** Counts the players' open rolls, undone ones too. A secret roll would show in the totals, so none is counted. */
export async function countLuck(step: Step, playerId: string | undefined): Promise<Luck> {
  const luck = noLuck();
  const slices = walkLog(step, ({ beats, readers }) =>
    readers ? [] : beats.flatMap((beat) => (beat.readers ? [] : (beat.thrown ?? []))),
  );
  for await (const slice of slices) {
    for (const thrown of slice)
      if (thrown.playerId && thrown.playerId === (playerId ?? thrown.playerId)) countRoll(luck, thrown.roll);
  }
  return luck;
}
