/** A card's gauges: health, load and tracks, two to a row. */
import { batches } from "../../rules/batches.js";
import { numeral } from "../../rules/words.js";
import type { Box, Panel } from "./panel.js";
import type { CharacterCard, TrackGauge } from "./picture.js";
import { drawable, widthOf } from "./text.js";
import { COLOUR, INNER_WIDTH, LEFT, STYLE } from "./theme.js";

interface Gauge {
  label: string;
  reading: string;
  value: number;
  /** The value of a full bar. */
  span: number;
  /** Where the filled part starts, if not at the left. */
  zero?: number;
  marks: { at: number; label: string }[];
  colour: string;
  /** Whether the bar is cut into steps that can be counted. */
  stepped: boolean;
}

const GAP = 18;
const ROW_GAP = 11;
const NARROWEST_STEP = 6;

export function drawGauges(panel: Panel, card: CharacterCard): void {
  const gauges = card.health.map(healthGauge);
  gauges.push(...(card.gameTracks ?? []).map(trackGauge));
  if (card.load) gauges.push(loadGauge(card.load));
  // An odd one out goes first, so that the last two stay side by side.
  const odd = gauges.splice(0, gauges.length % 2);
  const rows = [odd, gauges, (card.tracks ?? []).map(trackGauge)].flatMap((some) => batches(some, 2));
  for (const row of rows) {
    const width = (INNER_WIDTH + GAP) / row.length - GAP;
    panel.y += ROW_GAP;
    for (const [index, gauge] of row.entries()) drawGauge(panel, gauge, LEFT + index * (width + GAP), width);
    panel.y += row.some(({ marks }) => marks.length > 0) ? 47 : 32;
  }
}

function healthGauge({ label, value, max, marks }: CharacterCard["health"][number], index: number): Gauge {
  const damageColour = index === 0 ? COLOUR.red : COLOUR.violet;
  return {
    label: drawable(label),
    reading: `${numeral(value)}/${max}`,
    value,
    span: max,
    marks: marks.map((at) => ({ at, label: String(at) })),
    colour: marks.length > 0 ? damageColour : COLOUR.green,
    stepped: true,
  };
}

/** The bar starts at the min. */
function trackGauge({ label, value, min = 0, max, state = "", marks }: TrackGauge): Gauge {
  return {
    label: drawable(label),
    reading: drawable(state),
    value: value - min,
    span: (max ?? Math.max(0, value, ...marks)) - min,
    zero: -min,
    marks: marks.map((at) => ({ at: at - min, label: numeral(at) })),
    colour: COLOUR.gold,
    stepped: true,
  };
}

function loadGauge({ load, limit, state }: NonNullable<CharacterCard["load"]>): Gauge {
  return {
    label: `Load ${load}/${limit}`,
    reading: drawable(state),
    value: load,
    span: Math.max(load, limit * 3.5),
    marks: limit > 0 ? [1, 2, 3].map((times) => ({ at: limit * times, label: `${times}×` })) : [],
    colour: COLOUR.blue,
    stepped: false,
  };
}

function drawGauge(panel: Panel, gauge: Gauge, x: number, width: number): void {
  const baseline = panel.y + 14;
  const labelWidth = panel.text(gauge.label, x, baseline, STYLE.strong, { width: width * 0.65 });
  panel.text(gauge.reading, x + width, baseline, STYLE.small, { align: "right", width: width - labelWidth - 6 });
  const track = { x, y: panel.y + 21, width, height: 11 };
  const step = width / Math.max(gauge.span, 1);
  const { value, zero = 0 } = gauge;
  panel.bar(track, zero > 0 ? 0 : (value * step) / width, gauge.colour);
  const filled = { ...track, x: x + Math.min(value, zero) * step, width: Math.abs(value - zero) * step };
  if (zero > 0) panel.box(filled, value < zero ? COLOUR.red : gauge.colour);
  if (gauge.stepped && step >= NARROWEST_STEP) {
    for (let cut = 1; cut < gauge.span; cut++) {
      panel.box({ ...track, x: x + cut * step - 1, width: 2 }, COLOUR.ground);
    }
  }
  drawMarks(panel, gauge, track, step);
}

/** A mark that would run into the one before it is left out. */
function drawMarks(panel: Panel, { marks, span }: Gauge, track: Box, step: number): void {
  let free = track.x;
  for (const { at, label } of marks) {
    const x = Math.min(track.x + at * step, track.x + track.width - 0.5);
    if (at > span || x - widthOf(label, STYLE.tick) - 3 < free) continue;
    panel.box({ x: x - 0.5, y: track.y, width: 1, height: track.height + 14 }, COLOUR.muted);
    panel.text(label, x - 3, track.y + track.height + 13, STYLE.tick, { align: "right" });
    free = x + 2;
  }
}
