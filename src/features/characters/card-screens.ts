import { capitalised } from "../../model/names.js";
import type { Track } from "../../model/tracks.js";
import { fallenWords, gaugesOf, injuriesOf } from "../../rules/health.js";
import { gameReadings, sheetReadings, type TrackReading } from "../../rules/tracks.js";
import type { CharacterCard } from "../../ui/pictures/index.js";
import type { TrackGauge } from "../../ui/pictures/picture.js";
import { loadOf } from "../load/rule.js";
import { readingName, readingWords } from "../tracks/words.js";
import type { Sheet } from "./sheet.js";

/** These have a place of their own on the sheet. Every other feature's afflictions are tags. */
const DRAWN = ["injuries", "load", "tracks", "abilities", "combat"];
/** The tracks beyond these, and those with no scale to draw, are tags. */
const TRACK_GAUGES = 4;

/** Where each state begins, and 0 on a track that runs below it. */
function marksOf({ states, min = 0 }: Track): number[] {
  const starts = states.map(({ from }) => from).filter((from) => from !== 0 && from >= min);
  return min < 0 ? [...starts, 0].sort((a, b) => a - b) : starts;
}

const gaugeOf = (reading: TrackReading): TrackGauge => ({
  label: readingName(reading),
  value: reading.value,
  min: reading.track.min,
  max: reading.track.max,
  state: reading.state?.name,
  marks: marksOf(reading.track),
});

export function cardOf({ character, rules, scores, afflictions }: Sheet): CharacterCard {
  const { name, level } = character;
  const load = loadOf(character, rules);
  const fallen = fallenWords(character, rules);
  const readings = sheetReadings(character, rules);
  const gauged = readings
    .filter(({ track }) => track.max ?? (track.states.at(-1)?.from || 0) > 0)
    .slice(0, TRACK_GAUGES);
  return {
    kind: "card",
    name,
    level,
    scores,
    gameTracks: gameReadings(character, rules).map(gaugeOf),
    injuries: injuriesOf(character, rules),
    health: gaugesOf(character, rules).map(({ name: label, ...gauge }) => ({ label, ...gauge })),
    load: load && { load: load.carried, limit: load.limit, state: load.state.name },
    tracks: gauged.map(gaugeOf),
    afflictions: [
      ...(fallen ? [capitalised(fallen)] : []),
      ...[...afflictions].flatMap(([feature, all]) => (DRAWN.includes(feature) ? [] : all.map((one) => one.name))),
      ...readings.filter((reading) => !gauged.includes(reading)).map(readingWords),
    ],
  };
}
