/** What an import found, and what it could not use. */

import type { Unused } from "../../../files/markdown/index.js";
import type { Post } from "../../../kit/reply.js";
import type { Adventure, Scene } from "../../../model/adventures.js";
import { counted, listed } from "../../../rules/words.js";
import { privately } from "../../../ui/messages.js";
import { bold, plain } from "../../../ui/text.js";
import type { Saved } from "../keeping.js";
import { openingOf } from "./pages.js";

/** Any more go in a file. */
const LISTED = 6;

export function countsOf({ props }: Adventure, contents: { appendix?: Scene["appendix"] | null }[]): string {
  const headings = (kind?: Scene["appendix"]): number =>
    contents.filter((one) => (one.appendix ?? undefined) === kind).length;
  const kept = (kind: string): number => props.filter((one) => one.kind === kind).length;
  const counts: [number, string, string?][] = [
    [kept("foe"), "foe"],
    [headings("hero"), "hero", "heroes"],
    [headings("handout"), "handout"],
    [kept("table"), "table"],
    [kept("clock"), "clock"],
  ];
  return listed([counted(headings(), "scene"), ...counts.filter(([count]) => count).map((one) => counted(...one))]);
}

/** `strays` are pictures that nothing in the file names. A scene from a form has no file to number its lines. */
export function reportPosts(saved: Saved, unused: Unused[], strays: string[], isEdit: boolean): Post[] {
  if (isEdit && unused.length === 0) return [];
  const { adventure, isNew, scenes } = saved;
  const contents = scenes.map(({ read }) => read);
  const how = isNew ? "is added" : "is brought up to date, and keeps its progress";
  const lineOf = ({ line, text, why }: Unused): string =>
    `${isEdit ? "" : `Line ${line}, `}“${openingOf(text, 50)}”: ${why}`;
  const all = { name: "unused-lines.txt", data: new TextEncoder().encode(`${unused.map(lineOf).join("\n")}\n`) };
  const isLong = unused.length > LISTED;
  return privately(
    [
      isEdit ? "Saved." : `📖 ${bold(adventure.name)} ${how}: ${countsOf(adventure, contents)}.`,
      unused.length > 0 && `I could not use ${counted(unused.length, "line")}. The text is kept.`,
      ...unused.slice(0, LISTED).map((one) => `- ${plain(lineOf(one))}`),
      isLong && "The file lists them all.",
      strays.length > 0 && `The text names no picture called ${plain(listed(strays, "or"))}.`,
    ],
    { files: isLong ? [all] : undefined },
  );
}
