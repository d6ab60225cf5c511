/** An adventure as Markdown. Reading this gives the same adventure. */

import type { Adventure } from "../../model/adventures.js";
import type { Records } from "../../store/records.js";
import type { SceneSource } from "../../store/scenes.js";

const escaped = (words: string): string => words.replace(/[\\*_~`[\]<&]|#$|==|%%/g, "\\$&");

export function sourcesOf(records: Records, { id, order }: Adventure): SceneSource[] {
  const sources = new Map(records.scenes.sources(id).map((one) => [one.id, one]));
  return order.flatMap((sceneId) => sources.get(sceneId) ?? []);
}

export function writeAdventure(frontMatter: Adventure["frontMatter"], sources: Omit<SceneSource, "id">[]): string {
  const keys = frontMatter.map(([key, value]) => `${key}: ${/^["'[|>]|: | #/.test(value) ? `"${value}"` : value}`);
  const sections = sources.map(({ heading, depth, source, instalment }) => {
    if (instalment) return source;
    const top = depth > 0 ? `\n\n${"#".repeat(depth)} ${escaped(heading)}` : "";
    return source ? `${top}\n\n${source}` : top;
  });
  return `${[...(keys.length > 0 ? [["---", ...keys, "---"].join("\n")] : []), ...sections].join("").trim()}\n`;
}
