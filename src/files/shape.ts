/** One quick pass over JSON text, which bounds the memory that parsing it can take. No export comes near these limits. */
import { limits } from "../rules/limits.js";
import { refuse } from "../rules/refusal.js";

const DEEPEST = 16;
/** The densest export is all modifiers, at 11 bytes each. */
const MOST_BRACKETS = 1_000_000;
const LONGEST_LIST = 1_000_000;
const MOST_KEYS = 1000;
const LONGEST_TEXT = 1_000_000;
/** Long texts and spaces take little memory to parse, so only they may take a file past `limits.fileBytes`. */
const LONG_TEXT = 100;

/** Gives where a key first comes again in one entry, if any does. Parsing would keep only its last value. */
export function scanShape(text: string): { key: string; at: number } | undefined {
  const siblings: (Set<string> | undefined)[] = [];
  let repeated: { key: string; at: number } | undefined;
  const keys = new Set<string | number>();
  /** The commas so far in each bracket that is still open. */
  const commas: number[] = [];
  let [brackets, start, end, cheap] = [0, 0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const letter = text[at];
    if (letter === '"') {
      [start, end] = [at, endOfText(text, at)];
      if (end - start > LONGEST_TEXT)
        refuse(`That file has a text of over a million characters, at line ${lineAt(text, start)}.`);
      if (end - start > LONG_TEXT) cheap += end - start;
      at = end;
    } else if (letter === ":") {
      // A key that may be a number makes a list of that length, so it counts each time.
      const key = text.slice(start + 1, end);
      if (keys.add(/^[\d\\]/.test(key) ? at : key).size > MOST_KEYS)
        refuse("That file has too many different keys to be one of Sixfold's.");
      const earlier = siblings[commas.length] ?? new Set();
      if (earlier.has(key)) repeated ??= { key, at };
      siblings[commas.length] = earlier.add(key);
    } else if (letter === "{" || letter === "[") {
      siblings[commas.length + 1] = undefined;
      if (commas.push(0) > DEEPEST) refuse("That file is nested too deeply to be one of Sixfold's.");
      if (++brackets > MOST_BRACKETS) refuse("That file has too many lists and entries to be one of Sixfold's.");
    } else if (letter === "," && commas.length > 0) {
      const count = (commas.pop() ?? 0) + 1;
      if (count > LONGEST_LIST)
        refuse(`That file has a list of more than a million entries, at line ${lineAt(text, at)}.`);
      commas.push(count);
    } else if (letter === "}" || letter === "]") commas.pop();
    else if (letter === " " || letter === "\n") cheap++;
  }
  if (text.length - cheap > limits.fileBytes)
    refuse("That file has too many lists and entries to be one of Sixfold's.");
  return repeated;
}

function endOfText(text: string, quote: number): number {
  let at = quote + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
  return at;
}

export function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = 0; at < position; at++) if (text[at] === "\n") line++;
  return line;
}
