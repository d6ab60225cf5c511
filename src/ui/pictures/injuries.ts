/** A card's injuries: a figure with the hurt parts filled in, beside a list and the tags of other afflictions. */
import { Path2D } from "@napi-rs/canvas";
import { counted } from "../../rules/words.js";
import { drawAfflictions } from "./afflictions.js";
import type { Panel } from "./panel.js";
import type { CharacterCard } from "./picture.js";
import { drawable } from "./text.js";
import { COLOUR, LEFT, RIGHT, STYLE } from "./theme.js";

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

export function drawInjuries(panel: Panel, injuries: Injury[], afflictions: string[]): void {
  const top = panel.y;
  const listed = injuries.length > MOST_LINES ? injuries.slice(0, MOST_LINES - 1) : injuries;
  const unlisted = injuries.length - listed.length;
  const listHeight = (1 + Math.min(injuries.length, MOST_LINES)) * LINE - 4;
  drawFigure(panel, injuries, top);

  let baseline = top + 12;
  panel.text(counted(injuries.length, "injury", "injuries"), LIST_LEFT, baseline, {
    ...STYLE.strong,
    colour: COLOUR.red,
  });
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
  const daysWidth = panel.text(counted(days, "day"), RIGHT, baseline, STYLE.body, {
    align: "right",
    width: 90,
  });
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
