/** People's text as it is stored. A name's key says which names are the same, and so which may stand side by side. */
import { z } from "zod";
import { limits } from "./limits.js";

export interface Named {
  name: string;
}

/** Most names are ASCII words with single spaces, and need no work. */
export const isPlain = (text: string): boolean => !/[^ -~]|^ | {2}| $/.test(text);

/** One line, with single spaces and no control characters. */
export const tidy = (text: string): string => (isPlain(text) ? text : text.replace(/[\s\p{Cc}]+/gu, " ").trim());

/** One line of people's own text, counted in characters as they would count them. */
export function textUpTo(most: number): z.ZodString {
  return z
    .string()
    .overwrite(tidy)
    .refine(
      (text) => text.length <= most || (text.length <= 2 * most && [...text].length <= most),
      `is longer than ${most} characters`,
    );
}

export const nameSchema = textUpTo(limits.name).min(1, "is empty");

/** Phones curl apostrophes as people type, so both kinds are the same letter here. */
export function keyOf(name: string): string {
  return (isPlain(name) ? name : tidy(name).normalize("NFKC").replaceAll("’", "'")).toLowerCase();
}

/** A name's words alone, for text in which any punctuation may part one thing from the next. */
export const lettersOf = (name: string): string => (keyOf(name).match(/[\p{L}\p{M}]+/gu) ?? []).join(" ");

export const sameName = (one: string, other: string): boolean => one === other || keyOf(one) === keyOf(other);

export function exactly<T extends Named>(typed: string, among: readonly T[]): T | undefined {
  const key = keyOf(typed);
  return among.find(({ name }) => keyOf(name) === key);
}

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** The first characters of people's text, with none cut in two. */
export const startOf = (text: string, most: number = limits.name): string =>
  [...text.slice(0, 2 * most)].slice(0, most).join("");
