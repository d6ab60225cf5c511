/** Makes what people typed fit to be drawn, and measures it. */
import { createCanvas, type SKRSContext2D } from "@napi-rs/canvas";
import { covered, cssFont, type Face } from "./fonts.js";

export interface Type {
  face: Face;
  size: number;
}

/** More than any line holds, so longer text need never be measured. */
const MOST_CHARACTERS = 240;
/** Invisible characters, but for the non-joiner that Persian spelling needs. */
const INVISIBLE = /(?!\u200c)[\p{Cc}\p{Default_Ignorable_Code_Point}\p{Me}]/gu;
/** Accents can be piled up until they leave the line. Latin needs one beyond its composed letters, Hebrew three. */
const PILED_MARKS = /(?<=[\u0300-\u036f]|\p{M}{3})\p{M}/gu;
const WORDS = /[\p{L}\p{N}]/u;
const RIGHT_TO_LEFT = /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}]/u;

const ruler = createCanvas(1, 1).getContext("2d");
const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });

/**
 * The text without emoji and other ornaments that no font has. It is empty if a letter is missing too,
 * since part of a name could be taken for another name.
 */
export function drawable(text: string): string {
  const characters = [...text.normalize("NFC").replace(/\s/g, " ").replace(INVISIBLE, "")]
    .slice(0, MOST_CHARACTERS)
    .map((character) => (covered(character) ? character : standIn(character)));
  if (characters.some((character) => WORDS.test(character) && !covered(character))) return "";
  const kept = characters.filter(covered).join("").replace(PILED_MARKS, "").replace(/ +/g, " ").trim();
  return WORDS.test(kept) || covered(text) ? kept : "";
}

/** Styled letters such as 𝓐 have a plain form. A pool's sum has an arrow, which the fonts lack. */
function standIn(character: string): string {
  return character === "→" ? "›" : character.normalize("NFKC");
}

/** Readies a context to measure or write the text, in the direction of its first letter. */
export function setType(context: SKRSContext2D, text: string, { face, size }: Type): void {
  context.font = cssFont(face, size);
  // The display face's own 0 looks like an o.
  context.fontVariantNumeric = "lining-nums";
  context.direction = RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr";
}

export function widthOf(text: string, type: Type): number {
  setType(ruler, text, type);
  return ruler.measureText(text).width;
}

/** The text, cut short with an ellipsis if it is too wide. */
export function shorten(text: string, type: Type, width: number): string {
  if (widthOf(text, type) <= width) return text;
  return `${longestStart(text, type, width - widthOf("…", type)).trimEnd()}…`;
}

/** The text on one line or two, broken at a space where that leaves the first at least half full. */
export function twoLines(text: string, type: Type, width: number): string[] {
  if (widthOf(text, type) <= width) return [text];
  const start = longestStart(text, type, width);
  const space = text.lastIndexOf(" ", start.length);
  const cut = space > start.length / 2 ? space : start.length;
  return [text.slice(0, cut), shorten(text.slice(cut).trimStart(), type, width)];
}

function longestStart(text: string, type: Type, width: number): string {
  const cuts = Array.from(graphemes.segment(text), ({ index }) => index);
  let fits = 0;
  let overflows = cuts.length;
  while (overflows - fits > 1) {
    const middle = (fits + overflows) >> 1;
    if (widthOf(text.slice(0, cuts[middle]), type) <= width) fits = middle;
    else overflows = middle;
  }
  return text.slice(0, cuts[fits]);
}

export const figure = new Intl.NumberFormat("en", { maximumFractionDigits: 1 }).format;
