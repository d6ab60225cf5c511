export const CONTENT_LIMIT = 2000;

/** Cuts text to one of Discord's limits, never through the middle of a character. */
export function clip(text: string, most: number, mark: string = "…"): string {
  if (text.length <= most) return text;
  return text.slice(0, most - mark.length).replace(/[\uD800-\uDBFF]$/, "") + mark;
}
