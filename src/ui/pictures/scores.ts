/** A card's scores, each with today's dice: traits in tiles, or skills two to a row over their expertises. */

import { batches } from "../../rules/batches.js";
import { dice as diceInWords } from "../../rules/words.js";
import type { Box, Panel } from "./panel.js";
import { star } from "./panel.js";
import type { CharacterCard } from "./picture.js";
import { drawable } from "./text.js";
import { COLOUR, INNER_WIDTH, LEFT, RIGHT, STYLE, type Style } from "./theme.js";

type Score = CharacterCard["scores"][number];

const GAP = 6;
const LINE = 17;
const STAR_ROOM = 14;

export function drawScores(panel: Panel, scores: Score[]): void {
  const heads = scores.filter(({ under }) => under === undefined);
  if (heads.length === scores.length) {
    // A few traits leave room for wider tiles, and so for longer names.
    const columns = heads.length <= 6 ? 2 : 3;
    for (const [score, box] of tiles(panel, heads, columns, () => 44)) drawTrait(panel, score, box);
  } else {
    const skills = heads.map((head) => [head, ...scores.filter(({ under }) => under === head.name)]);
    for (const [lines, box] of tiles(panel, skills, 2, ({ length }) => length * LINE + 12))
      drawSkill(panel, lines, box);
  }
  if (scores.some(({ mastered }) => mastered)) {
    panel.y += 16;
    const width = panel.text("Mastered", RIGHT, panel.y, STYLE.tick, { align: "right" });
    drawStar(panel, RIGHT - width - 9, panel.y);
    panel.y -= 3;
  }
}

/** Each row is as tall as its tallest tile needs. */
function tiles<Item>(panel: Panel, items: Item[], columns: number, heightOf: (item: Item) => number): [Item, Box][] {
  const width = (INNER_WIDTH + GAP) / columns - GAP;
  const placed: [Item, Box][] = [];
  for (const [place, row] of batches(items, columns).entries()) {
    const [y, height] = [panel.y + (place > 0 ? GAP : 0), Math.max(...row.map(heightOf))];
    for (const [column, item] of row.entries()) {
      const box = { x: LEFT + column * (width + GAP), y, width, height };
      panel.box(box, COLOUR.tile, 6);
      placed.push([item, box]);
    }
    panel.y = y + height;
  }
  return placed;
}

function drawTrait(panel: Panel, { name, score, dice, key, mastered }: Score, { x, y, width }: Box): void {
  panel.text(String(score), x + 19, y + (key ? 25 : 30), STYLE.number, { align: "center", width: 34 });
  if (key) panel.text("Key", x + 19, y + 38, { ...STYLE.tick, colour: COLOUR.gold }, { align: "center", width: 34 });
  panel.text(drawable(name), x + 38, y + 19, STYLE.small, { width: width - 42 });
  const diceWidth = panel.text(diceInWords(dice), x + 38, y + 35, STYLE.dice, { width: width - 58 });
  if (mastered) drawStar(panel, x + 38 + diceWidth + 9, y + 35);
}

function drawSkill(panel: Panel, lines: Score[], { x, y, width }: Box): void {
  for (const [index, { name, score, dice, key, mastered }] of lines.entries()) {
    const isHead = index === 0;
    const baseline = y + 18 + index * LINE + (isHead ? 0 : 2);
    const style: Style = isHead ? STYLE.strong : STYLE.small;
    const diceStyle: Style = isHead ? STYLE.dice : { ...STYLE.small, colour: COLOUR.gold };
    const diceText = `${key ? "Key · " : ""}${diceInWords(dice)}`;
    const diceWidth = panel.text(diceText, x + width - 8, baseline, diceStyle, {
      align: "right",
      width: key ? 90 : 60,
    });
    panel.text(String(score), x + 13, baseline, style, { align: "center", width: 20 });
    const room = width - 35 - diceWidth - (mastered ? STAR_ROOM : 0);
    const nameWidth = panel.text(drawable(name), x + 25, baseline, style, { width: room });
    if (mastered) drawStar(panel, x + 25 + nameWidth + 8, baseline);
  }
}

function drawStar(panel: Panel, x: number, baseline: number): void {
  panel.shape(star(x, baseline - 4.2, 5, 5.5, 2.4), COLOUR.gold);
}
