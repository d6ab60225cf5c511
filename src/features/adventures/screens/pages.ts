/** A scene in pages that each fit a phone's screen. */

import { type Cue, isMarked, type Scene } from "../../../model/adventures.js";
import { startOf } from "../../../model/names.js";
import { cut } from "../cutting.js";

/** A phone shows about so many characters on a line of a card, and so many lines of text and buttons together. */
const LINE_WIDTH = 42;
const PAGE_LINES = 23;
const LONGEST_PARAGRAPH = 19;
/** A button that must say which of its kind it is takes a row to itself. */
const BUTTON_LINES = { alone: 0.8, twin: 2 };
const PICTURE_LINES = 10;
/** With more, the buttons would not fit in a message. */
const PAGE_CUES = 10;

/** A paragraph, or a part of a long one. */
export interface Paragraph {
  text: string;
  /** It is to be read aloud, or has been. */
  aloud: boolean;
  cues: Cue[];
}

const heightOf = (text: string): number =>
  text.split("\n").reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / LINE_WIDTH)), 0);

function fitted(text: string): string[] {
  if (heightOf(text) <= LONGEST_PARAGRAPH) return [text];
  const most = Math.min(text.length - 1, (LONGEST_PARAGRAPH - 1) * LINE_WIDTH);
  return cut(text, most).flatMap((piece) => fitted(piece.trim()));
}

export function openingOf(text: string, most: number): string {
  const words = text.replaceAll("*", "").replace(/\s+/g, " ");
  return words.length <= most ? words : `${startOf(words, most).replace(/[\s.,;:]+\S*$/, "")}…`;
}

/** A passage that has been read is in the channel, so it gives up its room to what comes next. */
function paragraphsOf(scene: Scene): Paragraph[] {
  return scene.blocks.flatMap(({ text, cues = [] }) => {
    const [first] = cues;
    const aloud = first?.kind === "aloud";
    if (aloud && isMarked(scene, first)) return { text: openingOf(text, LINE_WIDTH - 10), aloud, cues };
    const pieces = aloud || first ? fitted(text) : text.split("\n\n").flatMap(fitted);
    const own = pieces.map((piece, at) => ({ text: piece, aloud, cues: at === 0 ? cues.slice(0, PAGE_CUES) : [] }));
    const rest = Array.from({ length: Math.max(0, Math.ceil(cues.length / PAGE_CUES) - 1) }, (_, at) => ({
      text: "…",
      aloud,
      cues: cues.slice((at + 1) * PAGE_CUES, (at + 2) * PAGE_CUES),
    }));
    return [...own, ...rest];
  });
}

export const isLabelled = (paragraph: Paragraph | undefined): boolean => !!paragraph?.cues.length && !paragraph.aloud;

function fits(page: Paragraph[]): boolean {
  const cues = page.flatMap((one) => one.cues);
  const gaps = page.slice(1).filter((one, at) => !(isLabelled(one) && isLabelled(page[at]))).length;
  const twins = cues.filter((cue) => cues.some((other) => other !== cue && other.kind === cue.kind)).length;
  const buttons = twins * BUTTON_LINES.twin + (cues.length - twins) * BUTTON_LINES.alone;
  const lines = page.reduce((sum, { text }) => sum + heightOf(text), gaps + buttons);
  const picture = cues.some(({ kind }) => kind === "picture") ? PICTURE_LINES : 0;
  return cues.length <= PAGE_CUES && lines + picture <= PAGE_LINES;
}

/** There is always at least one. */
export function pagesOf(scene: Scene): Paragraph[][] {
  let page: Paragraph[] = [];
  const pages = [page];
  for (const paragraph of paragraphsOf(scene)) {
    if (page.length > 0 && !fits([...page, paragraph])) {
      // A button stays with the words that lead up to it.
      const lead = page.length > 1 && paragraph.cues.length > 0 && page.at(-1)?.cues.length === 0 ? page.slice(-1) : [];
      page = fits([...lead, paragraph]) ? page.splice(page.length - lead.length) : [];
      pages.push(page);
    }
    page.push(paragraph);
  }
  return pages;
}

/** The page of that cue or, with none named, of the last that was done. */
export function pageReached(scene: Scene, cueId?: string): number {
  const isIt = (cue: Cue): boolean => (cueId === undefined ? isMarked(scene, cue) : cue.id === cueId);
  const found = pagesOf(scene).findLastIndex((page) => page.some(({ cues }) => cues.some(isIt)));
  return Math.max(0, found);
}
