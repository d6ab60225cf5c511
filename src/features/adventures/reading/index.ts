/** A Markdown file as an adventure. This runs in the uploads' worker, and knows of the campaign only its sheet. */

import { decode } from "../../../files/json.js";
import { readMarkdown } from "../../../files/markdown/index.js";
import type { Adventure } from "../../../model/adventures.js";
import { limits, sizeInWords } from "../../../model/limits.js";
import { startOf, tidy } from "../../../model/names.js";
import { foldOf } from "../../../rules/names.js";
import { refuse } from "../../../rules/refusal.js";
import type { SheetKind } from "../../../rules/traits.js";
import type { SceneSource } from "../../../store/scenes.js";
import { writeAdventure } from "../file.js";
import type { Names } from "./labels.js";
import { type Headed, outlineOf, titleOf } from "./outline.js";
import { type ReadScene, scenesUnder } from "./scenes.js";

export type { ReadScene };

export interface ReadAdventure extends Pick<Adventure, "name" | "frontMatter"> {
  scenes: ReadScene[];
}

/** Without its ending, or the id that Notion adds. */
const titleFrom = (fileName: string): string =>
  startOf(tidy(fileName.replace(/(?:[ _][0-9a-f]{32})?\.\w+$/, "").replace(/[-_]/g, " "))).trim() || "Adventure";

const tooMany = (what: string): never => refuse(`An adventure can have ${what}. Split it into several files.`);

function namesAmong(outline: Headed[]): Names {
  const entries = outline.flatMap((one, at) => {
    // A heading with no text, such as a chapter's, leads to the first scene under it.
    const scene = outline.find(({ section }, place) => place >= at && section.blocks.length > 0);
    return [one.section.heading, one.name].map((name) => [foldOf(name), scene?.name] as const);
  });
  const scenes = new Map(entries.reverse());
  return { scene: (typed) => scenes.get(foldOf(typed)), isKnown: (typed) => typed !== "" && scenes.has(foldOf(typed)) };
}

function readAdventure(text: string, otherwise: string, sheet: SheetKind): ReadAdventure {
  if (Buffer.byteLength(text) > limits.adventureBytes) tooMany(`${sizeInWords(limits.adventureBytes)} of text`);
  if (text.includes("\0")) refuse("That is not a text file. Save the adventure as Markdown, and upload that.");
  const most = `${limits.scenes} scenes, and ${limits.headings} headings in all`;
  if ((text.match(/^#{1,6} /gm)?.length ?? 0) > limits.headings) tooMany(most);
  const document = readMarkdown(text);
  const outline = outlineOf(document);
  if (outline.length > limits.headings) tooMany(most);
  const names = namesAmong(outline);
  const taken = outline.map(({ name }) => ({ name }));
  const scenes = outline.flatMap((one) => scenesUnder(one, { names, sheet, taken }));
  const played = scenes.filter(({ appendix, instalment }) => !appendix && !instalment);
  if (played.length > limits.scenes || scenes.length > limits.headings) tooMany(most);
  if (scenes.every(({ appendix }) => appendix === "heading"))
    refuse("That has no scenes. Write a heading, such as “## The quay”, and some text under it.");
  if (scenes.filter(({ hero }) => hero).length > limits.heroes) tooMany(`${limits.heroes} ready-made characters`);
  if (scenes.flatMap(({ found }) => found.foes).length > limits.adventureFoes)
    refuse(`An adventure can have ${limits.adventureFoes} foes. Upload a longer bestiary as a file of its own.`);
  const title = titleOf(document);
  // A title that only the file's name gave is written down, so that an export has it.
  if (!title) document.frontMatter.set("title", otherwise);
  return { name: title ?? otherwise, frontMatter: [...document.frontMatter], scenes };
}

export function readAdventureFile(bytes: Uint8Array, fileName: string, sheet: SheetKind): ReadAdventure {
  if (/\.(?:pdf|docx?|odt|rtf|zip|json|csv)$/i.test(fileName))
    refuse("An adventure is a Markdown file, ending in .md. Export or download it as Markdown, and upload that.");
  return readAdventure(decode(bytes), titleFrom(fileName), sheet);
}

/** A stored adventure, with a scene changed. */
export const readRevision = (
  { name, frontMatter }: Pick<Adventure, "name" | "frontMatter">,
  sources: Omit<SceneSource, "id">[],
  sheet: SheetKind,
): ReadAdventure => readAdventure(writeAdventure(frontMatter, sources), name, sheet);
