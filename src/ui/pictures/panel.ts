/** A picture laid out from the top down. Its height is known only at the end, so strokes are kept until then. */
import { createCanvas, Path2D, type SKRSContext2D } from "@napi-rs/canvas";
import { drawable, setType, shorten, twoLines, widthOf } from "./text.js";
import { COLOUR, INNER_WIDTH, LEFT, MARGIN, PIXELS_PER_POINT, RIGHT, STYLE, type Style, WIDTH } from "./theme.js";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Align = "left" | "center" | "right";

interface Placing {
  align?: Align;
  /** Text wider than this is cut short. */
  width?: number;
}

type Stroke = (context: SKRSContext2D) => void;

export class Panel {
  /** Where the next section begins. */
  y = MARGIN;
  readonly #strokes: Stroke[] = [];

  paint(stroke: Stroke): void {
    this.#strokes.push(stroke);
  }

  /** Writes one line, and returns its width. */
  text(text: string, x: number, baseline: number, style: Style, placing: Placing = {}): number {
    const line = shorten(text, style, placing.width ?? INNER_WIDTH);
    this.paint((context) => {
      setType(context, line, style);
      context.fillStyle = style.colour;
      context.textAlign = placing.align ?? "left";
      context.fillText(line, x, baseline);
    });
    return widthOf(line, style);
  }

  box({ x, y, width, height }: Box, colour: string, radius = 0): void {
    this.paint((context) => {
      context.fillStyle = colour;
      context.beginPath();
      context.roundRect(x, y, width, height, radius);
      context.fill();
    });
  }

  shape(path: Path2D, colour: string): void {
    this.paint((context) => {
      context.fillStyle = colour;
      context.fill(path);
    });
  }

  /** A track filled from the left. Any share above 0 shows. */
  bar(track: Box, share: number, colour: string): void {
    this.box(track, COLOUR.track, 3);
    if (share > 0) this.box({ ...track, width: Math.max(2, track.width * Math.min(share, 1)) }, colour, 3);
  }

  /** The title, or `fallback` if no font can draw it, with a short `aside` to its right. */
  heading(title: string, fallback: string, aside = ""): void {
    const text = drawable(title) || fallback;
    const baseline = this.y + 23;
    const asideWidth = this.text(aside, RIGHT, baseline, STYLE.accent, { align: "right", width: INNER_WIDTH / 3 });
    const width = INNER_WIDTH - (aside ? asideWidth + 14 : 0);
    const style = widthOf(text, STYLE.title) <= width ? STYLE.title : STYLE.longTitle;
    const lines = twoLines(text, style, width);
    for (const [index, line] of lines.entries()) this.text(line, LEFT, baseline + index * 24, style);
    this.y = baseline + (lines.length - 1) * 24 + 13;
    this.box({ x: LEFT, y: this.y, width: INNER_WIDTH, height: 1 }, COLOUR.gold);
    this.y += 13;
  }

  rule(): void {
    this.box({ x: LEFT, y: this.y + 12, width: INNER_WIDTH, height: 0.5 }, COLOUR.rule);
    this.y += 24;
  }

  png(): Uint8Array {
    const height = Math.ceil(this.y + MARGIN);
    const canvas = createCanvas(WIDTH * PIXELS_PER_POINT, height * PIXELS_PER_POINT);
    const context = canvas.getContext("2d");
    context.scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
    context.fillStyle = COLOUR.ground;
    context.strokeStyle = COLOUR.rule;
    context.roundRect(0.5, 0.5, WIDTH - 1, height - 1, 12);
    context.fill();
    context.stroke();
    for (const stroke of this.#strokes) {
      context.save();
      stroke(context);
      context.restore();
    }
    return canvas.encodeSync("png");
  }
}

/** A star with a point upwards, its points at the `outer` radius and its hollows at the `inner`. */
export function star(x: number, y: number, points: number, outer: number, inner: number): Path2D {
  const path = new Path2D();
  path.moveTo(x, y - outer);
  for (let corner = 1; corner < points * 2; corner++) {
    const angle = (corner * Math.PI) / points;
    const radius = corner % 2 === 0 ? outer : inner;
    path.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
  }
  path.closePath();
  return path;
}
