import { resume } from "../src/combat/attacks.js";
import { rollForGoal } from "../src/combat/initiative/tasks.js";
import { passagesOf } from "../src/engine/passages.js";
import { game } from "../src/game.js";
import {
  overexert,
  overexertControl,
  wagerControl,
  wagerQuestion,
  wagersOn,
} from "../src/mechanics/overexertion/index.js";
import { peek, peekControl, rollAlone } from "../src/mechanics/rolls/index.js";
import { withActorsSaved } from "../src/mechanics/saved/index.js";
import { rollAndSpend } from "../src/mechanics/tracks/spending.js";
import { defaultRules } from "../src/rules/ruleset.js";
import { questionPanel } from "../src/views/prompts.js";
import { storyMessages } from "../src/views/story.js";
import { command, type Feature, on } from "./shared/kit.js";
import { name, poolOptions, rollOptions, saved } from "./shared/options.js";
import { closed, privateMessages } from "./shared/replies.js";
import { goals } from "./shared/suggest.js";

export const rollFeature: Feature = {
  command: command({
    name: "roll",
    description: "Roll a trait or a pool of dice, with every penalty applied",
    options: {
      ...poolOptions,
      ...rollOptions,
      saved,
      goal: name("In initiative: the goal that its successes advance", goals),
    },
    run(table, { goal, ...typed }) {
      const options = withActorsSaved(table, typed);
      return goal === undefined ? rollAndSpend(table, options) : rollForGoal(table, goal, options);
    },
    direct: (options) =>
      storyMessages(passagesOf([rollAlone(options)], { game, rules: defaultRules, entry: 0 })).map((message) => ({
        message,
      })),
  }),
  controls: [
    on(peekControl, (table, { entry }) =>
      privateMessages(...storyMessages(passagesOf(peek(table, entry), { game, rules: table.rules, entry }))),
    ),
    on(overexertControl, (table, { entry }) => privateMessages(questionPanel(wagerQuestion(wagersOn(table, entry))))),
    on(wagerControl, (table, ref, { picked }) => {
      overexert(table, ref, Number(picked[0]), resume);
      return closed();
    }),
  ],
};
