import { attack } from "../src/features/combat/attacks.js";
import { alwaysDefendControl, defendControl } from "../src/features/combat/controls.js";
import { defend, defendFromNowOn } from "../src/features/combat/defending.js";
import { required, text } from "../src/kit/options.js";
import { type CommandSet, command } from "./shared/kit.js";
import { LONG_TEXT, poolOptions, saved, spread, strikeOptions } from "./shared/options.js";
import { onAnswer } from "./shared/replies.js";
import { anyone } from "./shared/suggest.js";

export const attackCommands: CommandSet = {
  command: command({
    name: "attack",
    description: "Attack someone. Defence, damage and injury follow",
    options: {
      target: required(text("Who you attack", LONG_TEXT, anyone)),
      ...poolOptions,
      ...strikeOptions,
      saved,
      spread,
    },
    run: attack,
  }),
  controls: [
    onAnswer(defendControl, (ctx, ref) => defend(ctx, ref, ref)),
    onAnswer(alwaysDefendControl, defendFromNowOn),
  ],
};
