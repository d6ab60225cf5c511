/**
 * A form's id ends with a mark: a short hash of each value that it opened with. Phones show a form as they first saw
 * its id, and the mark also tells which fields were changed, in the form or outside it, while it was open.
 */
import { createHash } from "node:crypto";
import { ComponentType } from "discord-api-types/v10";
import type { Modal } from "./message.js";

export type Fields = Record<string, string>;

export const isMark = (word: string): boolean => word.startsWith("~");

/** A client may change line endings, and trim. */
const hashOf = (text: string): string =>
  createHash("sha256").update(text.replace(/\r\n?/g, "\n").trim()).digest("base64url").slice(0, 4);

export const markOf = (fields: Fields): string => `~${Object.values(fields).map(hashOf).join(".")}`;

export function fieldsOf({ components }: Modal): { id: string; hint: string; value: string }[] {
  return components.flatMap((one) =>
    one.type === ComponentType.Label && one.component.type === ComponentType.TextInput
      ? [{ id: one.component.custom_id, hint: one.description ?? one.label, value: one.component.value ?? "" }]
      : [],
  );
}

export const prefilled = (modal: Modal): Fields =>
  Object.fromEntries(fieldsOf(modal).map(({ id, value }) => [id, value]));

/** A field that was left alone takes what is stored `now`. It `clashes` if any was changed both ways, and differently. */
export function merge(typed: Fields, now: Fields, mark: string = ""): { fields: Fields; clashes: boolean } {
  const opened = mark.slice(1).split(".");
  const fields: Fields = {};
  let clashes = false;
  for (const [at, [id, stored]] of Object.entries(now).entries()) {
    const mine = typed[id] ?? "";
    const untouched = hashOf(mine) === opened[at];
    fields[id] = untouched ? stored : mine;
    clashes ||= !untouched && ![opened[at], hashOf(mine)].includes(hashOf(stored));
  }
  return { fields, clashes };
}
