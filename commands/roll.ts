import { overexert, wagersOn } from "../src/game/overexertion.js";
import { peek, roll, rollAlone } from "../src/game/rolls.js";
import { boolean } from "../src/kit/options.js";
import { beatText } from "../src/views/beats.js";
import * as controls from "../src/views/controls.js";
import { publicly } from "../src/views/messages.js";
import { wagerPosts } from "../src/views/prompts.js";
import { command, type Feature, on } from "./shared/kit.js";
import { enemy, need, note, poolOptions, secret } from "./shared/options.js";
import { closed, whispered } from "./shared/replies.js";

export const rollFeature: Feature = {
  command: command({
    name: "roll",
    description: "Roll a trait or a pool of dice, with every penalty applied",
    options: {
      ...poolOptions,
      enemy,
      need,
      hazard: boolean("It is against an environmental hazard"),
      raw: boolean("Leave out the sheet's bonuses and penalties"),
      secret,
      note,
    },
    run: roll,
    direct: (options) => publicly(rollAlone(options).map(beatText)),
  }),
  controls: [
    on(controls.peek, (table, { entry }) => whispered(peek(table, entry).map(beatText))),
    on(controls.openWagers, (table, { entry }) => ({ posts: wagerPosts(wagersOn(table, entry)) })),
    on(controls.wager, (table, ref, { picked }) => {
      overexert(table, ref, Number(picked[0]));
      return closed("The wager is made.");
    }),
  ],
};
