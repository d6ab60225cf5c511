/**
 * The look that cards and charts share. They bring their own dark ground, so they read alike in every Discord theme.
 * Lengths are in points, and a point is about a pixel on a phone.
 */
import type { Type } from "./text.js";

export const WIDTH = 400;
export const MARGIN = 18;
export const LEFT = MARGIN;
export const RIGHT = WIDTH - MARGIN;
export const INNER_WIDTH = RIGHT - LEFT;
export const PIXELS_PER_POINT = 2;

export const COLOUR = {
  ground: "#191b24",
  tile: "#252835",
  track: "#333747",
  rule: "#444a5e",
  muted: "#a6abbe",
  text: "#f3eee2",
  gold: "#e8bb62",
  red: "#e8776b",
  violet: "#ab93ec",
  green: "#6cc79b",
  blue: "#7899cf",
};

export interface Style extends Type {
  colour: string;
}

export const STYLE = {
  title: { face: "display", size: 27, colour: COLOUR.text },
  longTitle: { face: "display", size: 20, colour: COLOUR.text },
  headline: { face: "bold", size: 30, colour: COLOUR.gold },
  number: { face: "bold", size: 22, colour: COLOUR.text },
  strong: { face: "bold", size: 14, colour: COLOUR.text },
  accent: { face: "bold", size: 14, colour: COLOUR.gold },
  body: { face: "regular", size: 14, colour: COLOUR.text },
  small: { face: "regular", size: 13, colour: COLOUR.text },
  dice: { face: "bold", size: 13, colour: COLOUR.gold },
  note: { face: "regular", size: 13, colour: COLOUR.muted },
  tick: { face: "regular", size: 11.5, colour: COLOUR.muted },
} satisfies Record<string, Style>;
