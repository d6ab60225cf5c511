/** What happens at a table is told once, in beats. The same beats are the reply and the log's entry. */
import type { Character } from "../rules/character.js";
import { type Change, changed } from "../rules/words.js";
import type { Line, Mention } from "../store/entry.js";

type Piece = Line | Line[number] | Character | number | undefined | false;

export function mention({ id, name, playerId, npc }: Character): Mention {
  return { id, name, playerId, hidden: npc?.hidden || undefined };
}

/** A member who rolls with no character. There is no id, so that erasure leaves none in the log's index. */
export function sheetless({ id, name }: { id: string; name: string }): Mention {
  return { id: "", name, playerId: id };
}

/** Builds a line. Characters stay apart from the words, and `undefined` or `false` adds nothing. */
export function say(words: TemplateStringsArray, ...pieces: Piece[]): Line {
  const line: Line = [];
  for (const [at, word] of words.entries()) {
    for (const part of [word, ...partsOf(pieces[at])]) if (part !== "") line.push(part);
  }
  return line;
}

function partsOf(piece: Piece): Line {
  if (piece === undefined || piece === false) return [];
  if (typeof piece !== "object") return [String(piece)];
  if (Array.isArray(piece)) return piece;
  return ["scores" in piece ? mention(piece) : piece];
}

export const strong = (text: string): Line => [{ strong: text }];

export const change = (what: Change): Line => strong(changed(what));

/** `A, B and C`, or with the given separator between all. */
export function series(pieces: Piece[], separator?: string): Line {
  const lines = pieces.map(partsOf).filter((line) => line.length > 0);
  const before = (at: number): string => separator ?? (at === lines.length - 1 ? " and " : ", ");
  return lines.flatMap((line, at) => (at === 0 ? line : [before(at), ...line]));
}

export function mentionsIn(line: Line): Mention[] {
  return line.filter((part) => typeof part === "object" && "id" in part);
}
