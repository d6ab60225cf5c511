import { damage } from "../src/features/combat/harm.js";
import { clingToLife } from "../src/features/dying/play.js";
import { clingControl } from "../src/features/dying/words.js";
import { required, text } from "../src/kit/options.js";
import { limits } from "../src/model/limits.js";
import { type CommandSet, command } from "./shared/kit.js";
import { as, target, track } from "./shared/options.js";
import { onAnswer } from "./shared/replies.js";

export const damageCommands: CommandSet = {
  command: command({
    name: "damage",
    description: "Take damage from outside an attack, such as a fall",
    options: { amount: required(text("How much, as a number or as dice such as 2d6", limits.name)), target, track, as },
    run: damage,
  }),
  controls: [onAnswer(clingControl, clingToLife)],
};
