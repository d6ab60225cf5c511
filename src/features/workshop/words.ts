import { bullet, type Line, say, series, strong } from "../../engine/lines.js";
import { said, type WordsFor } from "../../engine/passages.js";
import type { Events } from "../../model/events.js";
import { gameSheets } from "../../model/games.js";
import { exactly } from "../../model/names.js";
import type { PackChange, workshopEvents } from "../../model/workshop-events.js";
import { writeTraits } from "../../rules/describe.js";
import { sameData } from "../../rules/equality.js";
import { agreeing, counted, listed } from "../../rules/words.js";
import { procedureLines } from "../procedures/words.js";
import { standInLines } from "../rolls/help.js";
import { presets } from "./shipped.js";

const KINDS = {
  track: "the track",
  "random-table": "the table",
  sheet: "the sheet of",
  dice: "dice on which",
  tables: "the rule tables",
};
const REPLACED: Record<string, string> = { sheet: "your sheet with", dice: "your dice with ones on which" };
const DEEDS = { adds: "Adds", replaces: "Replaces", restores: "Brings back" };

export function changeLine({ kind, name, does, detail, secret }: PackChange): Line {
  if (kind === "setting") return bullet(say`Sets ${strong(name)}: ${detail}`);
  const what = (does === "replaces" && REPLACED[kind]) || KINDS[kind];
  return bullet(say`${DEEDS[does]} ${what} ${strong(name)}${secret && ", in secret"}${detail && `: ${detail}`}`);
}

const packCalled = (name: string | undefined): Line =>
  name === undefined ? say`A pack` : say`The pack ${strong(name)}`;

const settingWords = ({ setting, from, to }: Omit<Events["setting-changed"], "type" | "audience">): string =>
  from === to ? `${setting} stays ${to}` : `${setting}: ${from} → ${to}`;

function tableLine({ table, ...verbs }: Events["tables-changed"]["tables"][number]): Line {
  const done = Object.entries(verbs).filter(([, names]) => names.length > 0);
  return say`In ${table}: ${done.map(([verb, names]) => `${verb} ${listed(names, "and", 25)}`).join("; ") || "a new order"}.`;
}

export const workshopWords: WordsFor<typeof workshopEvents> = {
  "preset-applied": ({ name, changes }) => {
    const { title = name, about, settings } = exactly(name, presets) ?? {};
    const before = { ...settings, ...Object.fromEntries(changes.map(({ setting, from }) => [setting, from])) };
    // From one game to another, the sentence says enough. House rules that are lost must be named.
    const hadHouseRules = !gameSheets.has(name) && !presets.some((game) => sameData(game.settings, before));
    return said(
      say`This campaign plays ${strong(title)}. ${about}`,
      hadHouseRules && say`Changed: ${changes.map(settingWords).join(" · ")}`,
    );
  },
  "setting-changed": (event) =>
    said(
      say`House rule changed, ${strong(settingWords(event))}.`,
      event.setting === "reminders" &&
        event.to !== 0 &&
        say`Whoever keeps the table waiting for ${counted(Number(event.to), "hour")} gets one ping.`,
    ),
  "sheet-defined": ({ traits, start, max, standIns, dropped }, { rules }) =>
    said(
      say`${strong("This campaign has its own sheet:")} ${writeTraits(traits)}.`,
      say`Scores start at ${start} and run to ${max}.${traits.some(({ expertises }) => expertises.length > 0) && " One in brackets starts at 0, and adds its trait's."}`,
      ...standInLines(standIns, rules),
      dropped.length > 0 && say`Off the sheet, with the scores kept: ${listed(dropped)}.`,
      say`/campaign traits chooses another stand-in, written as endurance:Stamina. /character edit sets scores.`,
    ),
  "dice-defined": ({ dice }, { rules }) =>
    said(
      strong("This campaign has its own dice."),
      ...procedureLines(dice, rules),
      say`/workshop export shares them as a pack.`,
    ),
  "tables-changed": ({ tables }) =>
    said(
      say`${strong("The tables have changed.")} Characters keep what they already suffer from. /undo takes this back.`,
      ...tables.map(tableLine),
    ),

  "pack-added": ({ name, changes }) => said(say`${packCalled(name)} is added.`, ...changes.map(changeLine)),
  "track-traits-missing": ({ name, traits }) => ({
    line: say`${strong(name)} changes rolls of ${series(traits)}, which this game's sheet lacks, so that part does nothing. /track state changes a state.`,
  }),
  "pack-removed": ({ name, tracks }) => ({
    line: say`${packCalled(name)} is removed. ${series(tracks.map(strong))} ${agreeing(tracks.length, "is", "are")} switched off, with every value kept.`,
  }),
  "track-switched": ({ name, on }) =>
    said(say`${strong(name)} is switched ${on ? "on" : "off, with every value kept"}.`),
};
