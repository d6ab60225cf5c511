/** How a screen opens an action: what it already knows, and what is still to be asked. */

import type { MenuEntry } from "../engine/passages.js";
import type { Fields } from "../kit/form.js";
import type { Values } from "../kit/interaction.js";
import type { Modal } from "../kit/message.js";
import { capitalised } from "../model/names.js";
import * as part from "./form-parts.js";

export interface Opening {
  given?: Values;
  /** With no form, the action is carried out at once. Each field is named after the option that it gives. */
  form?: { title: string; parts: part.Parts } | undefined;
  /** The form shows what is stored. Only what the member changes is sent, so nobody else's change is undone. */
  edits?: boolean;
  /** What an option is given when its field is emptied in an edit. */
  cleared?: Values;
  /** Values for the fields that are not simply an option's. In an edit, it is given only those that were changed. */
  values?: (fields: Fields) => Values;
  /** The id of the screen to show afterwards, if not the one that was used. */
  next?: string;
  /** The screen of what the action has made, which is known only afterwards. */
  made?: () => string | undefined;
}

/** For a command that opens the form of an opener, whose `id` this is. */
export const modalOf = (id: string, { title, parts }: NonNullable<Opening["form"]>): Modal =>
  part.form(title, id, ...parts);

/** A menu's entries, each of which is its own label. */
export const entriesOf = (names: readonly string[], ...chosen: (string | undefined)[]): MenuEntry[] =>
  names.map((value) => ({ value, label: capitalised(value), chosen: chosen.includes(value) || undefined }));
