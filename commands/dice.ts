import {
  countLuck,
  revealRolls,
  type Stream,
  type Stretch,
  seal,
  seedToUnseal,
  unseal,
  unsealedSeeds,
} from "../src/campaign/fairness.js";
import type { Table } from "../src/engine/table.js";
import { writeProof } from "../src/files/proof.js";
import { boolean, choice, required, text } from "../src/kit/options.js";
import { rollOrdinary } from "../src/mechanics/rolls/index.js";
import { LIMITS } from "../src/notation/index.js";
import { confirmation } from "../src/views/confirmation.js";
import * as controls from "../src/views/controls.js";
import { luckChart, luckText } from "../src/views/odds.js";
import { proofFallback, proofPosts } from "../src/views/proof.js";
import { command, type Feature, group, on, type Reply } from "./shared/kit.js";
import { note, secret } from "./shared/options.js";
import { closed, illustrated } from "./shared/replies.js";

/** The seeds stay stored, so a proof that fails to arrive can be asked for again. */
function proof(table: Table, stream: Stream, stretch: Stretch): Reply {
  const seeds = unsealedSeeds(table, stream, stretch);
  const again = controls.downloadProof.id({ stream, ...stretch });
  return {
    async later(job) {
      const { revealed, next } = await revealRolls(job.step, stream, seeds, stretch);
      const nextId = next && controls.downloadProof.id({ stream, ...next });
      return {
        posts: revealed.flatMap((seed) =>
          proofPosts(stream, seed, writeProof(stream, seed), again, seed === revealed.at(-1) ? nextId : undefined),
        ),
      };
    },
    otherwise: proofFallback(again),
  };
}

export const diceFeature: Feature = {
  command: group("dice", "Ordinary dice, your luck, and proof that the dice are fair", [
    command({
      name: "roll",
      description: "Roll ordinary dice",
      options: { notation: required(text("Such as 2d8+1, d100 or 4d6kh3", LIMITS.characters)), note, secret },
      run: rollOrdinary,
    }),
    command({
      name: "stats",
      description: "See how the dice have fallen, and whether that is unusual",
      options: { who: choice("Your own rolls (the default), or the whole table's", ["me", "table"]) },
      run: ({ member }, { who }) => ({
        async later(job) {
          const luck = await countLuck(job.step, who === "table" ? undefined : member.id);
          const title = who === "table" ? "The table" : member.name;
          const alt =
            "A bar chart of how often each face fell against how often it should, which the message gives as text.";
          return job.step((table) =>
            illustrated(table, luckText(title, luck), { picture: luckChart(title, luck), alt, private: false }),
          );
        },
      }),
    }),
    command({ name: "seal", description: "Post the hash of the dice's seed, before play", options: {}, run: seal }),
    command({
      name: "unseal",
      description: "Reveal the seed and its rolls, so that anyone can check them, and start a new seed",
      options: { secret: boolean("For a GM: unseal the secret and NPC rolls instead, in private") },
      run(table, { secret }) {
        const stream = secret ? "secret" : "open";
        const id = controls.unseal.id({ stream, serial: seedToUnseal(table, stream) });
        return { posts: confirmation("Reveal the seed and start a new one? This cannot be undone.", "Unseal", id) };
      },
    }),
  ]),
  controls: [
    on(controls.unseal, (table, { stream, serial }) => ({
      ...closed(),
      ...proof(table, stream, unseal(table, stream, serial)),
    })),
    on(controls.downloadProof, (table, args) => proof(table, args.stream, args)),
  ],
};
