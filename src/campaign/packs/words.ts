import { bullet, type Line, say, series, strong } from "../../engine/lines.js";
import type { WordsFor } from "../../engine/passages.js";
import { agreeing } from "../../rules/words.js";
import type { PackChange, packEvents } from "./stored.js";

const KINDS = { track: "the track", "random-table": "the table", sheet: "the sheet of", tables: "the rule tables" };
const DEEDS = { adds: "Adds", replaces: "Replaces", restores: "Brings back" };

export function changeLine({ kind, name, does, detail, secret }: PackChange): Line {
  if (kind === "setting") return bullet(say`Sets ${strong(name)}: ${detail}`);
  const what = kind === "sheet" && does === "replaces" ? "your sheet with" : KINDS[kind];
  return bullet(say`${DEEDS[does]} ${what} ${strong(name)}${secret && ", in secret"}${detail && `: ${detail}`}`);
}

const packCalled = (name: string | undefined): Line =>
  name === undefined ? say`A pack` : say`The pack ${strong(name)}`;

export const packWords: WordsFor<typeof packEvents> = {
  "pack-added": ({ name, changes }) =>
    [say`${packCalled(name)} is added.`, ...changes.map(changeLine)].map((line) => ({ line })),
  "pack-removed": ({ name, tracks }) => ({
    line: say`${packCalled(name)} is removed. ${series(tracks.map(strong))} ${agreeing(tracks.length, "is", "are")} switched off, with every value kept.`,
  }),
  "track-switched": ({ name, on }) => ({
    line: say`${strong(name)} is switched ${on ? "on" : "off, with every value kept"}.`,
  }),
};
