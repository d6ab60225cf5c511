import { type Line, lines, ruling, say, strong } from "../../engine/lines.js";
import { said, type WordsFor } from "../../engine/passages.js";
import type { nemesisEvents } from "../../model/bonds.js";
import type { Character } from "../../model/character.js";

export const words: WordsFor<typeof nemesisEvents> = {
  "nemesis-marked": ({ who, nemesis }) =>
    said(say`${who} marks ${nemesis} as Nemesis: +2 dice on all rolls against it.`),
  "nemesis-cleared": ({ who }) => ({ line: say`${who} no longer has a Nemesis.` }),
};

export const sheetLines = ({ nemesis }: Character): Line[] => lines(nemesis && say`${strong("Nemesis")} ${nemesis}`);

export const help = (): Line[] =>
  lines(
    "Mark one enemy, or one type of enemy, as your Nemesis: +2 dice on all rolls against it.",
    ruling(
      "the mark matches a whole name or tag, or its plain plural, and counts for defences and fear rolls too. A hidden NPC is nobody's Nemesis.",
    ),
  );
