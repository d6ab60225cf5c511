/** The luck chart: faces seen against a fair die's share, and successes against expectation. */
import { Panel } from "./panel.js";
import type { LuckChart } from "./picture.js";
import { figure, widthOf } from "./text.js";
import { COLOUR, INNER_WIDTH, LEFT, RIGHT, STYLE } from "./theme.js";

const PLOT_HEIGHT = 104;
const COLUMN = INNER_WIDTH / 6;
const BAR_WIDTH = 38;
const DIE_SIZE = 24;

/** Each face's pips, as cells of a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function drawLuck(chart: LuckChart): Uint8Array {
  const panel = new Panel();
  panel.heading(chart.title, "Luck");
  drawFaces(panel, chart.faces);
  panel.rule();
  drawSuccesses(panel, chart);
  return panel.png();
}

function drawFaces(panel: Panel, faces: number[]): void {
  const fairShare = faces.reduce((sum, count) => sum + count, 0) / 6;
  const scale = PLOT_HEIGHT / Math.max(1, ...faces);
  const floor = panel.y + 24 + PLOT_HEIGHT;
  const roomy = faces.every((count) => widthOf(figure(count), STYLE.strong) < COLUMN - 8);
  const style = roomy ? STYLE.strong : { ...STYLE.strong, size: STYLE.tick.size };
  panel.text("Faces seen", LEFT, panel.y + 11, STYLE.strong);
  for (const [index, pips] of PIPS.entries()) {
    const count = faces[index] ?? 0;
    const centre = LEFT + (index + 0.5) * COLUMN;
    const column = { x: centre - BAR_WIDTH / 2, y: floor - PLOT_HEIGHT, width: BAR_WIDTH, height: PLOT_HEIGHT };
    panel.box(column, COLOUR.tile, 3);
    if (count > 0) panel.box({ ...column, y: floor - count * scale, height: count * scale }, COLOUR.blue, 3);
    drawPips(panel, pips, centre, floor + 8 + DIE_SIZE / 2);
    panel.text(figure(count), centre, floor + DIE_SIZE + 25, style, { align: "center", width: COLUMN });
  }
  if (fairShare > 0) {
    const key = `${figure(fairShare)} expected of each`;
    const keyLeft = RIGHT - panel.text(key, RIGHT, panel.y + 11, STYLE.note, { align: "right", width: 240 });
    drawDashes(panel, keyLeft - 29, keyLeft - 7, panel.y + 7);
    drawDashes(panel, LEFT, RIGHT, floor - fairShare * scale);
  }
  panel.y = floor + DIE_SIZE + 27;
}

/** The dashes have a dark edge, to show as well over a bar as between two. */
function drawDashes(panel: Panel, from: number, to: number, y: number): void {
  panel.box({ x: from, y: y - 2, width: to - from, height: 4 }, COLOUR.ground);
  for (let x = from; x + 6 <= to; x += 8) panel.box({ x, y: y - 1, width: 6, height: 2 }, COLOUR.gold);
}

function drawPips(panel: Panel, pips: number[], x: number, y: number): void {
  panel.box({ x: x - DIE_SIZE / 2, y: y - DIE_SIZE / 2, width: DIE_SIZE, height: DIE_SIZE }, COLOUR.text, 5);
  for (const cell of pips) {
    const across = ((cell % 3) - 1) * 6;
    const down = (Math.floor(cell / 3) - 1) * 6;
    panel.box({ x: x + across - 2.25, y: y + down - 2.25, width: 4.5, height: 4.5 }, COLOUR.ground, 2.25);
  }
}

function drawSuccesses(panel: Panel, { successes, expected }: LuckChart): void {
  const most = Math.max(successes, expected, 1);
  const rows = [
    { label: "Successes", value: successes, colour: COLOUR.blue, style: STYLE.strong },
    { label: "Expected", value: expected, colour: COLOUR.gold, style: STYLE.body },
  ];
  const barLeft = LEFT + 78;
  const figureWidth = Math.min(120, Math.max(...rows.map(({ value, style }) => widthOf(figure(value), style))));
  for (const { label, value, colour, style } of rows) {
    panel.text(label, LEFT, panel.y + 14, style);
    const track = { x: barLeft, y: panel.y + 3, width: RIGHT - barLeft - figureWidth - 12, height: 13 };
    panel.bar(track, value / most, colour);
    panel.text(figure(value), RIGHT, panel.y + 14, style, { align: "right", width: figureWidth });
    panel.y += 21;
  }
  panel.y -= 3;
}
