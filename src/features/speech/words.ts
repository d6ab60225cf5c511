import { say } from "../../engine/lines.js";
import type { WordsFor } from "../../engine/passages.js";
import type { Result, speechEvents } from "../../model/speech.js";
import { successes } from "../../rules/words.js";

function resultWords({ name, scored, total }: Result): string {
  const result = scored === undefined ? (total ?? "in secret") : successes(scored);
  return name === undefined ? `${result}` : `${name}: ${result}`;
}

export const words: WordsFor<typeof speechEvents> = {
  spoke: ({ who, prose, results }) => ({
    line: say`${who} speaks.`,
    verdict: { heading: say`${who}`, tone: "plain" },
    brief: [],
    speech: { prose, results: results.map(resultWords) },
    pictured: true,
  }),
  "line-edited": ({ who, entry, prose, results }) => ({
    line: say`The words of ${who} in entry ${entry} are edited.`,
    verdict: { heading: say`${who} (edited)`, tone: "plain" },
    brief: [],
    speech: prose && { prose, results: results.map(resultWords) },
    pictured: true,
  }),
};
