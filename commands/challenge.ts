import { acceptChallenge, challenge, declineChallenge, pickTrait } from "../src/game/challenges.js";
import * as controls from "../src/views/controls.js";
import { withRows } from "../src/views/messages.js";
import { promptRows } from "../src/views/prompts.js";
import { command, type Feature, on } from "./shared/kit.js";
import { name, note, opposingDice, poolOptions } from "./shared/options.js";
import { answered } from "./shared/replies.js";
import { anyone } from "./shared/suggest.js";

export const challengeFeature: Feature = {
  command: command({
    name: "challenge",
    description: "Roll against a character, an NPC or plain dice",
    options: { ...poolOptions, opponent: name("Who you challenge", anyone), "opposing-dice": opposingDice, note },
    run: challenge,
  }),
  controls: [
    on(controls.pickTrait, (table, ref, { picked: [trait = ""] }) => ({
      update: withRows(promptRows(pickTrait(table, ref, trait))),
    })),
    on(controls.acceptChallenge, (table, ref) => {
      acceptChallenge(table, ref, ref.trait);
      return answered;
    }),
    on(controls.declineChallenge, (table, ref) => {
      declineChallenge(table, ref);
      return answered;
    }),
  ],
};
