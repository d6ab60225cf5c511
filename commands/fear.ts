import { frighten } from "../src/features/fear/play.js";
import { integer, required } from "../src/kit/options.js";
import { limits } from "../src/model/limits.js";
import { type CommandSet, command } from "./shared/kit.js";
import { as, enemy, intensity, modifier, target } from "./shared/options.js";

export const fearCommands: CommandSet = {
  setting: "fear",
  command: command({
    name: "fear",
    description: "Roll against fear, or as a GM call on others to",
    options: {
      intensity: required(intensity),
      target,
      enemy,
      modifier,
      endurance: integer("Dice that stand in for the Endurance score", 0, limits.pool),
      as,
    },
    run: frighten,
  }),
};
