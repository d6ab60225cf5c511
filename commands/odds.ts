import { seeOdds } from "../src/campaign/odds.js";
import { findIntensity } from "../src/mechanics/fear/play.js";
import { oddsChart, oddsText } from "../src/views/odds.js";
import { command, type Feature } from "./shared/kit.js";
import { enemy, intensity, need, opposingDice, poolOptions, saved } from "./shared/options.js";
import { illustrated } from "./shared/replies.js";

export const oddsFeature: Feature = {
  command: command({
    name: "odds",
    description: "See the exact chances of a roll, penalties included",
    options: { ...poolOptions, need, "opposing-dice": opposingDice, intensity, enemy, saved },
    run(table, options) {
      const odds = seeOdds(
        table,
        options,
        options.intensity === undefined ? undefined : findIntensity(table, options.intensity),
      );
      const alt = "A bar chart of the chance of at least each number of successes, which the message gives as text.";
      return illustrated(table, oddsText(odds), { picture: oddsChart(odds), alt, private: true });
    },
  }),
};
