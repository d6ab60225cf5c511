/** An adventure's files: telling its Markdown from its pictures, and the ones that ship. */

import { readFileSync, statSync } from "node:fs";
import { shippedAdventures } from "../../src/features/adventures/shipped.js";
import { Upload } from "../../src/kit/interaction.js";
import { shippedPath } from "../../src/model/shipped.js";
import { choose, foldOf } from "../../src/rules/names.js";
import { refuse } from "../../src/rules/refusal.js";

export function shippedFile(typed: string): Upload {
  const { file } = choose(typed, shippedAdventures, "adventure");
  const path = shippedPath("adventures", file);
  return new Upload(file, statSync(path).size, async () => readFileSync(path));
}

/** Discord's limit on one message, and on one upload in a form. */
export const MOST_FILES = 10;

export const isPicture = ({ name }: Upload): boolean => /\.(?:png|jpe?g|webp|gif|avif)$/i.test(name);

export function sortFiles(files: Upload[]): { text: Upload | undefined; pictures: Upload[] } {
  const [text, another] = files.filter((file) => !isPicture(file));
  if (another) refuse("Upload one Markdown file at a time, with its pictures beside it.");
  if (files.length === 0) refuse("Choose a Markdown file, and any pictures that it names.");
  return { text, pictures: files.filter(isPicture) };
}

/** A picture's name, without its folder and ending. An export changes the ending. */
export const stemOf = (file: string): string =>
  file
    .replace(/[?#].*/, "")
    .replace(/^.*[/\\]/, "")
    .replace(/\.\w+$/, "")
    .replaceAll("%20", " ");

/** Discord turns the spaces in a file's name into underscores. */
export const uploadCalled = (file: string, uploads: Upload[]): Upload | undefined =>
  uploads.find(({ name }) => foldOf(stemOf(name)) === foldOf(stemOf(file)));
