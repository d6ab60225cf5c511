/** The odds chart. Its bars lie on their sides, since twelve chances do not fit across a phone. */

import { Path2D } from "@napi-rs/canvas";
import { percent as percentInWords, successes } from "../../rules/words.js";
import { Panel } from "./panel.js";
import type { OddsChart } from "./picture.js";
import { COLOUR, INNER_WIDTH, LEFT, RIGHT, STYLE } from "./theme.js";

const ROW = 21;
const BAR_LEFT = LEFT + 44;
const BAR_WIDTH = RIGHT - 56 - BAR_LEFT;

export function drawOdds(chart: OddsChart): Uint8Array {
  const panel = new Panel();
  panel.heading(chart.title, "Odds");
  const needed = chart.atLeast[chart.need - chart.first];
  if (chart.contest) drawContest(panel, chart.contest);
  else if (needed !== undefined) drawHeadline(panel, needed, chart.need);
  drawBars(panel, chart);
  return panel.png();
}

/** The message's own figure, with signs where a bar has no room for words. */
function percent(chance: number): string {
  return percentInWords(chance).replace("under ", "<").replace("over ", ">");
}

function drawHeadline(panel: Panel, chance: number, need: number): void {
  panel.y += 24;
  const width = panel.text(percent(chance), LEFT, panel.y, STYLE.headline) + 10;
  const words = `for at least ${successes(need)}`;
  panel.text(words, LEFT + width, panel.y, STYLE.body, { width: INNER_WIDTH - width });
  panel.y += 2;
  panel.rule();
}

function drawContest(panel: Panel, { win, tie, lose }: NonNullable<OddsChart["contest"]>): void {
  const outcomes = [
    { name: "Win", chance: win, colour: COLOUR.green, x: LEFT, align: "left" },
    { name: "Tie", chance: tie, colour: COLOUR.muted, x: LEFT + INNER_WIDTH / 2, align: "center" },
    { name: "Lose", chance: lose, colour: COLOUR.red, x: RIGHT, align: "right" },
  ] as const;
  const gap = 2;
  const visible = outcomes.filter(({ chance }) => chance * INNER_WIDTH >= 0.5);
  let left = LEFT;
  for (const { name, chance, colour, x, align } of outcomes) {
    panel.text(name, x, panel.y + 11, STYLE.body, { align });
    panel.text(percent(chance), x, panel.y + 35, { ...STYLE.number, colour }, { align });
  }
  for (const { chance, colour } of visible) {
    const width = chance * (INNER_WIDTH - gap * (visible.length - 1));
    panel.box({ x: left, y: panel.y + 45, width, height: 14 }, colour, 3);
    left += width + gap;
  }
  panel.y += 61;
  panel.rule();
}

function drawBars(panel: Panel, { atLeast, first, need }: OddsChart): void {
  panel.text("Chance of at least this many successes", LEFT, panel.y + 10, STYLE.note);
  panel.y += 18;
  for (const [index, chance] of atLeast.entries()) {
    const marked = first + index === need;
    const style = marked ? STYLE.accent : STYLE.body;
    const middle = panel.y + ROW / 2;
    if (marked) panel.shape(new Path2D(`M${LEFT} ${middle - 5.5}l9 5.5l-9 5.5Z`), COLOUR.gold);
    panel.text(String(first + index), BAR_LEFT - 9, middle + 5, style, { align: "right", width: 28 });
    const track = { x: BAR_LEFT, y: middle - 6.5, width: BAR_WIDTH, height: 13 };
    panel.bar(track, chance, marked ? COLOUR.gold : COLOUR.blue);
    panel.text(percent(chance), RIGHT, middle + 5, style, { align: "right" });
    panel.y += ROW;
  }
}
