/** One quick pass over JSON text, for what parsing cannot tell. */
import { refuse } from "../rules/refusal.js";

/**
 * Gives where a key first comes again in one entry, if any does. Parsing would keep only its last value.
 * Parsing cannot be stopped when the heap is full, so a text of more than `most` values is refused first.
 */
export function scanShape(text: string, most: number): { key: string; at: number } | undefined {
  /** The keys so far in each entry that is still open. */
  const open: Set<string>[] = [];
  let repeated: { key: string; at: number } | undefined;
  let [values, start, end] = [0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const letter = text.charAt(at);
    if ("{[,:".includes(letter) && ++values > most)
      refuse("That file has over a million keys and values, far more than an export has. Split it, or cut it down.");
    if (letter === '"') {
      for (start = at++; at < text.length && text[at] !== '"'; ) at += text[at] === "\\" ? 2 : 1;
      end = at;
    } else if (letter === ":") {
      const key = text.slice(start + 1, end);
      if (open.at(-1)?.has(key)) repeated ??= { key, at };
      open.at(-1)?.add(key);
    } else if (letter === "{") open.push(new Set());
    else if (letter === "}") open.pop();
  }
  return repeated;
}

export function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = 0; at < position; at++) if (text[at] === "\n") line++;
  return line;
}
