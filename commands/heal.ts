import { heal } from "../src/features/combat/harm.js";
import { choice, text } from "../src/kit/options.js";
import { limits } from "../src/model/limits.js";
import { damageTypes } from "../src/model/shapes.js";
import { type CommandSet, command } from "./shared/kit.js";
import { LONG_TEXT, poolOptions } from "./shared/options.js";
import { anyone, listOf } from "./shared/suggest.js";

export const healCommands: CommandSet = {
  command: command({
    name: "heal",
    description: "Make a Survival roll to heal someone and stop Bleeding",
    options: {
      target: text("Who is treated, if not your own character", LONG_TEXT, listOf(anyone)),
      track: choice("The track to heal, if not the worse one", damageTypes),
      amount: text("For a GM: heal this much with no Survival roll, as a number or dice such as 2d6", limits.name),
      ...poolOptions,
    },
    run: heal,
  }),
};
