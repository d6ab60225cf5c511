import { say, strong } from "../../engine/lines.js";
import { said, type WordsFor } from "../../engine/passages.js";
import type { fairnessEvents } from "../../model/campaign-events.js";

export const fairnessWords: WordsFor<typeof fairnessEvents> = {
  sealed: ({ hash, firstRoll, secretHash }) => [
    {
      topic: "roll",
      line: say`${strong("The dice are sealed.")} Keep this hash, which fixes the seed of every roll from number ${firstRoll} on:`,
    },
    ...said(
      [hash],
      say`Secret and NPC rolls have their own seed, with the hash ${secretHash}`,
      say`After play, /dice unseal reveals the seed, so that anyone can check every face.`,
    ),
  ],
  unsealed: ({ stream, hash }) => ({
    topic: "roll",
    line: say`${strong(`The ${stream === "secret" ? "secret and NPC " : ""}dice are unsealed.`)} A new seed is in use, with the hash ${hash}`,
  }),
};
