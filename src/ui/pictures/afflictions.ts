/** A card's conditions, tribulations and effects, as rows of tags. */
import type { Panel } from "./panel.js";
import { drawable, shorten, widthOf } from "./text.js";
import { COLOUR, RIGHT, STYLE } from "./theme.js";

const HEIGHT = 22;
const PADDING = 10;
const GAP = 6;
const MOST_ROWS = 3;
/** Kept free at the end of the last row, to count what was left out. */
const COUNT_WIDTH = 104;

export function drawAfflictions(panel: Panel, names: string[], left: number): void {
  if (names.length === 0) return;
  let x = left;
  let row = 1;
  let shown = 0;
  const makeRoom = (width: number): boolean => {
    if (x + width <= RIGHT) return true;
    if (row === MOST_ROWS) return false;
    row++;
    x = left;
    panel.y += HEIGHT + GAP;
    return true;
  };

  for (const name of names.map(drawable).filter(Boolean)) {
    const text = shorten(name, STYLE.small, RIGHT - left - COUNT_WIDTH - GAP - 2 * PADDING);
    const width = widthOf(text, STYLE.small) + 2 * PADDING;
    const mayNeedCount = row === MOST_ROWS && shown + 1 < names.length;
    if (!makeRoom(width + (mayNeedCount ? GAP + COUNT_WIDTH : 0))) break;
    panel.box({ x, y: panel.y, width, height: HEIGHT }, COLOUR.track, HEIGHT / 2);
    panel.text(text, x + PADDING, panel.y + 15.5, STYLE.small);
    x += width + GAP;
    shown++;
  }
  if (shown < names.length) {
    makeRoom(COUNT_WIDTH);
    panel.text(`+${names.length - shown} not shown`, x, panel.y + 15.5, STYLE.note, { width: COUNT_WIDTH });
  }
  panel.y += HEIGHT;
}
