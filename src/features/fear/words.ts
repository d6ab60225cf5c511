import { bullet, type Line, lines, ruling, say } from "../../engine/lines.js";
import { withEffect } from "../../rules/describe.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { testOf } from "../../rules/tracks.js";
import { nameOnSheet } from "../../rules/traits.js";
import { threatLines } from "../tracks/words.js";
import { fearTrack } from "./play.js";

export function help(rules: Ruleset): Line[] {
  const track = fearTrack(rules);
  const { trait, rise, fall } = testOf(track);
  return lines(
    `Roll ${nameOnSheet(trait, rules.sheet)} against the threat's dice. If the threat has more successes, Fear rises by ${rise}. Otherwise it falls by ${fall}.`,
    ...threatLines(track, rules),
    ...track.states.map((state) => bullet(say`From Fear ${state.from}: ${withEffect(state, rules.sheet)}`)),
    ruling(
      "fear's own penalty applies to a fear roll, the last state keeps the penalty of the one before, and each character faces a fresh threat roll.",
    ),
  );
}
