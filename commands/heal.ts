import { heal } from "../src/combat/harm.js";
import { choice, integer, text } from "../src/kit/options.js";
import { limits } from "../src/rules/limits.js";
import { damageTracks } from "../src/rules/shapes.js";
import { command, type Feature } from "./shared/kit.js";
import { LONG_TEXT, poolOptions } from "./shared/options.js";
import { anyone, listOf } from "./shared/suggest.js";

export const healFeature: Feature = {
  command: command({
    name: "heal",
    description: "Make a Recovery roll to heal someone and stop Bleeding",
    options: {
      target: text("Who is treated, if not your own character", LONG_TEXT, listOf(anyone)),
      track: choice("The track to heal, if not the worse one", damageTracks),
      amount: integer("For a GM: heal this much, with no roll", 0, limits.amount),
      ...poolOptions,
    },
    run: heal,
  }),
};
