import { acceptChallenge, challenge, declineChallenge, pickTrait } from "../src/features/combat/challenges.js";
import { acceptControl, declineControl, pickTraitControl } from "../src/features/combat/controls.js";
import { withActorsSaved } from "../src/features/saved-rolls/play.js";
import { withRows } from "../src/ui/messages.js";
import { rowsOf } from "../src/ui/prompts.js";
import { type CommandSet, command, on } from "./shared/kit.js";
import { name, note, opposingDice, poolOptions, saved } from "./shared/options.js";
import { onAnswer } from "./shared/replies.js";
import { anyone, traits } from "./shared/suggest.js";

export const challengeCommands: CommandSet = {
  command: command({
    name: "challenge",
    description: "Roll against a character, an NPC or plain dice",
    options: {
      ...poolOptions,
      opponent: name("Who you challenge. In MUSE, leave it out to face as many dice as your own", anyone),
      "opposing-dice": opposingDice,
      "opposing-trait": name("What a challenged NPC rolls, if not the same trait", traits),
      note,
      saved,
    },
    run: (ctx, options) => challenge(ctx, withActorsSaved(ctx, options)),
  }),
  controls: [
    on(pickTraitControl, (ctx, ref, { picked: [trait = ""] }) => ({
      update: withRows(rowsOf(pickTrait(ctx, ref, trait))),
    })),
    onAnswer(acceptControl, (ctx, ref) => acceptChallenge(ctx, ref, ref.trait)),
    onAnswer(declineControl, declineChallenge),
  ],
};
