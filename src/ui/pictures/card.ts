/** A character's card: scores, gauges, injuries as a figure beside a list, and other afflictions as tags. */
import { Path2D } from "@napi-rs/canvas";
import { counted } from "../../rules/words.js";
import { drawGauges } from "./gauges.js";
import { Panel } from "./panel.js";
import type { CharacterCard } from "./picture.js";
import { drawScores } from "./scores.js";
import { drawable, shorten, widthOf } from "./text.js";
import { COLOUR, LEFT, RIGHT, STYLE } from "./theme.js";

export function drawCard(card: CharacterCard): Uint8Array {
  const panel = new Panel();
  panel.heading(card.name, "Character", `Level ${card.level}`);
  drawScores(panel, card.scores);
  drawGauges(panel, card);
  const { injuries = [], afflictions } = card;
  if (injuries.length + afflictions.length > 0) panel.rule();
  if (injuries.length > 0) drawInjuries(panel, injuries, afflictions);
  else drawAfflictions(panel, afflictions, LEFT);
  return panel.png();
}

type Injury = NonNullable<CharacterCard["injuries"]>[number];

const FIGURE_SCALE = 0.8;
const FIGURE_WIDTH = 58 * FIGURE_SCALE;
const FIGURE_HEIGHT = 108 * FIGURE_SCALE;
const LIST_LEFT = LEFT + FIGURE_WIDTH + 12;
const LINE = 20;
const MOST_LINES = 6;
const TAG_GAP = 6;

/** SVG paths about the figure's centre line. A limb is given once, and mirrored. */
const PARTS = [
  { location: "head", paired: false, path: "M0 1C5 1 7 4 7 8.5S4 17.5 0 17.5S-7 13-7 8.5S-5 1 0 1Z" },
  {
    location: "torso",
    paired: false,
    path: "M-4 20H4L11 22Q12 30 10.5 36Q9 44 10.5 55H-10.5Q-9 44-10.5 36Q-12 30-11 22Z",
  },
  {
    location: "arms",
    paired: true,
    path: "M13.5 22.5Q18 24 19 30L21.5 42L26 56Q28.5 62 25.5 63Q22.5 63.5 21.5 58L16 44L13.5 34Q14.3 28 13.5 22.5Z",
  },
  {
    location: "legs",
    paired: true,
    path: "M10.8 57.5Q12.5 67 11.5 80Q12.5 88 10 101L13.5 105Q14 107 11.5 107H5Q4 104 4.7 101Q3 89 3.7 80L1.2 57.5Z",
  },
];

function drawInjuries(panel: Panel, injuries: Injury[], afflictions: string[]): void {
  const top = panel.y;
  const listed = injuries.length > MOST_LINES ? injuries.slice(0, MOST_LINES - 1) : injuries;
  const unlisted = injuries.length - listed.length;
  const listHeight = (1 + Math.min(injuries.length, MOST_LINES)) * LINE - 4;
  drawFigure(panel, injuries, top);

  let baseline = top + 12;
  const heading = counted(injuries.length, "injury", "injuries");
  panel.text(heading, LIST_LEFT, baseline, { ...STYLE.strong, colour: COLOUR.red });
  for (const injury of listed) {
    baseline += LINE;
    drawLine(panel, injury, baseline);
  }
  if (unlisted > 0) panel.text(`+${unlisted} not shown`, LIST_LEFT, baseline + LINE, STYLE.note);
  panel.y += listHeight + (afflictions.length > 0 ? TAG_GAP : 0);
  drawAfflictions(panel, afflictions, LIST_LEFT);
  panel.y = Math.max(panel.y, top + FIGURE_HEIGHT);
}

function drawLine(panel: Panel, { name, location, days }: Injury, baseline: number): void {
  const daysWidth = panel.text(counted(days, "day"), RIGHT, baseline, STYLE.body, { align: "right", width: 90 });
  const room = RIGHT - LIST_LEFT - daysWidth - 10;
  const nameWidth = panel.text(drawable(name) || "Injury", LIST_LEFT, baseline, STYLE.body, { width: room - 50 }) + 7;
  panel.text(drawable(location), LIST_LEFT + nameWidth, baseline, STYLE.note, { width: room - nameWidth });
}

/** A place that a campaign made up has no part, and shows only in the list. */
function drawFigure(panel: Panel, injuries: Injury[], top: number): void {
  const hurt = new Set(injuries.map(({ location }) => location.toLowerCase()));
  panel.paint((context) => {
    context.translate(LEFT + FIGURE_WIDTH / 2, top);
    context.scale(FIGURE_SCALE, FIGURE_SCALE);
    context.lineJoin = "round";
    for (const { location, paired, path } of PARTS) {
      const outline = new Path2D(path);
      if (paired) outline.addPath(new Path2D(path), { a: -1, b: 0, c: 0, d: 1, e: 0, f: 0 });
      context.fillStyle = hurt.has(location) ? COLOUR.red : COLOUR.tile;
      context.strokeStyle = hurt.has(location) ? COLOUR.red : COLOUR.muted;
      context.fill(outline);
      context.stroke(outline);
    }
  });
}

const TAG_HEIGHT = 22;
const PADDING = 10;
const MOST_ROWS = 3;
/** Kept free at the end of the last row, to count what was left out. */
const COUNT_WIDTH = 104;

function drawAfflictions(panel: Panel, names: string[], left: number): void {
  if (names.length === 0) return;
  let x = left;
  let row = 1;
  let shown = 0;
  const makeRoom = (width: number): boolean => {
    if (x + width <= RIGHT) return true;
    if (row === MOST_ROWS) return false;
    row++;
    x = left;
    panel.y += TAG_HEIGHT + TAG_GAP;
    return true;
  };

  for (const name of names.map(drawable).filter(Boolean)) {
    const text = shorten(name, STYLE.small, RIGHT - left - COUNT_WIDTH - TAG_GAP - 2 * PADDING);
    const width = widthOf(text, STYLE.small) + 2 * PADDING;
    const mayNeedCount = row === MOST_ROWS && shown + 1 < names.length;
    if (!makeRoom(width + (mayNeedCount ? TAG_GAP + COUNT_WIDTH : 0))) break;
    panel.box({ x, y: panel.y, width, height: TAG_HEIGHT }, COLOUR.track, TAG_HEIGHT / 2);
    panel.text(text, x + PADDING, panel.y + 15.5, STYLE.small);
    x += width + TAG_GAP;
    shown++;
  }
  if (shown < names.length) {
    makeRoom(COUNT_WIDTH);
    panel.text(`+${names.length - shown} not shown`, x, panel.y + 15.5, STYLE.note, { width: COUNT_WIDTH });
  }
  panel.y += TAG_HEIGHT;
}
