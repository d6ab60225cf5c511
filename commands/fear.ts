import { integer, required } from "../src/kit/options.js";
import { frighten } from "../src/mechanics/fear/play.js";
import { limits } from "../src/rules/limits.js";
import { command, type Feature } from "./shared/kit.js";
import { as, enemy, intensity, modifier, target } from "./shared/options.js";

export const fearFeature: Feature = {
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
