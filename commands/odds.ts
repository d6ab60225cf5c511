import { findIntensity } from "../src/features/fear/play.js";
import { seeOdds } from "../src/features/odds/play.js";
import { oddsChart, oddsText } from "../src/features/odds/screens.js";
import { type CommandSet, command } from "./shared/kit.js";
import { enemy, helpers, intensity, need, opposingDice, poolOptions, saved } from "./shared/options.js";
import { illustrated } from "./shared/replies.js";

export const oddsCommands: CommandSet = {
  command: command({
    name: "odds",
    description: "See the exact chances of a roll, penalties included",
    options: { ...poolOptions, need, "opposing-dice": opposingDice, intensity, enemy, saved, helpers },
    run(ctx, options) {
      const test = options.intensity === undefined ? undefined : findIntensity(ctx, options.intensity);
      const odds = seeOdds(ctx, options, test);
      const alt = "A bar chart of the chance of at least each number of successes, which the message gives as text.";
      return illustrated(ctx, oddsText(odds), { picture: oddsChart(odds), alt, private: true });
    },
  }),
};
