import { chooseInjury, giveInjury } from "../src/features/injuries/play.js";
import { injuryControl } from "../src/features/injuries/words.js";
import { integer, required } from "../src/kit/options.js";
import { limits } from "../src/model/limits.js";
import { type CommandSet, command } from "./shared/kit.js";
import { as, harm, location, name, target } from "./shared/options.js";
import { onAnswer } from "./shared/replies.js";
import { namesOf } from "./shared/suggest.js";

export const injuryCommands: CommandSet = {
  setting: "injuries",
  command: command({
    name: "injury",
    description: "Find and apply the lasting injury that a blow leaves",
    options: {
      successes: required(integer("The attack's total successes", 0, limits.amount)),
      target,
      location,
      harm,
      injury: name("The injury, if you already know which", ({ rules }) => namesOf(rules.tables.injuries)),
      as,
    },
    run: giveInjury,
  }),
  controls: [onAnswer(injuryControl, chooseInjury)],
};
