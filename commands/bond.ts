import { findEncounter } from "../src/game/encounters/finding.js";
import { clearBond, setBond } from "../src/game/ties.js";
import { required } from "../src/kit/options.js";
import { aid } from "./encounter/planning.js";
import { command, type Feature, group } from "./shared/kit.js";
import { as, name, note } from "./shared/options.js";
import { anyone } from "./shared/suggest.js";

export const bondFeature: Feature = {
  command: group("bond", "Hold a Bond, and come to their aid", [
    command({
      name: "set",
      description: "Choose your Bond",
      options: { name: required(name("A character, an NPC, or anyone at all", anyone)), as },
      run: setBond,
    }),
    command({ name: "clear", description: "End your Bond", options: { as }, run: clearBond }),
    command({
      name: "aid",
      description: "Take your one action of the encounter to aid your Bond",
      options: { note, as },
      run: (table, options) => aid(table, findEncounter(table), options),
    }),
  ]),
};
