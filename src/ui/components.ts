/** Buttons, menus and modals, within Discord's limits. */
import { type APIButtonComponentWithCustomId, ButtonStyle, ComponentType, TextInputStyle } from "discord-api-types/v10";
import { MENU_ENTRIES, MOST_ROWS } from "../engine/controls.js";
import type { MenuEntry } from "../engine/passages.js";
import { clip } from "../kit/clip.js";
import type { Modal, Row } from "../kit/message.js";

export { MENU_ENTRIES, MOST_ROWS };

export type Button = APIButtonComponentWithCustomId;

const styles = { main: ButtonStyle.Primary, plain: ButtonStyle.Secondary, grave: ButtonStyle.Danger } as const;

export function button(label: string, id: string, style: keyof typeof styles = "plain"): Button {
  return { type: ComponentType.Button, label: clip(label, 80), custom_id: id, style: styles[style] };
}

/** The buttons that are there, five to a row. */
export function buttons(...all: (Button | false | undefined)[]): Row[] {
  return chunks(
    all.filter((one) => !!one),
    5,
  ).map((components) => ({ type: ComponentType.ActionRow, components }));
}

/** `most` is how many may be picked at once. */
export function menu(placeholder: string, id: string, entries: MenuEntry[], most: number = 1): Row {
  // Discord refuses a menu that has one value twice, as when two traits have the same stand-in.
  const distinct = entries.filter((entry, at) => entries.findIndex(({ value }) => value === entry.value) === at);
  const options = distinct.map(({ value, label, detail, chosen }) => ({
    // A value that is cut short still finds its name, as a prefix.
    value: clip(value, 100, ""),
    label: clip(label, 100),
    description: detail ? clip(detail, 100) : undefined,
    default: chosen,
  }));
  const select = {
    type: ComponentType.StringSelect as const,
    custom_id: id,
    placeholder: clip(placeholder, 150),
    options,
    max_values: most > 1 ? Math.min(most, options.length) : undefined,
  };
  return { type: ComponentType.ActionRow, components: [select] };
}

/** As many menus as the entries need. `idOf` must give each its own id. */
export function menus(placeholder: string, idOf: (slot: number) => string, entries: MenuEntry[], most?: number): Row[] {
  return chunks(entries, MENU_ENTRIES).map((some, slot) =>
    menu(slot === 0 ? placeholder : "More…", idOf(slot), some, most),
  );
}

/** The most that Discord takes in one field. */
export const FORM_LENGTH = 4000;

export interface Field {
  id: string;
  label: string;
  hint: string;
  value?: string;
  placeholder?: string;
  longest?: number;
  /** It is one line high. */
  short?: boolean;
  optional?: boolean;
}

export function textModal(title: string, id: string, ...fields: Field[]): Modal {
  return { title: clip(title, 45), custom_id: id, components: fields.map(textField) };
}

function textField({
  id,
  label,
  hint,
  value,
  placeholder,
  longest,
  short,
  optional,
}: Field): Modal["components"][number] {
  const component = {
    type: ComponentType.TextInput as const,
    custom_id: id,
    style: short ? TextInputStyle.Short : TextInputStyle.Paragraph,
    value,
    placeholder,
    required: optional ? false : undefined,
    // An emoji is one character to a limit, but may be two to Discord, which refuses a form that starts too full.
    max_length: longest && Math.max(longest, value?.length ?? 0),
  };
  return { type: ComponentType.Label, label, description: hint, component };
}

export function chunks<T>(all: T[], size: number): T[][] {
  const parts: T[][] = [];
  for (let at = 0; at < all.length; at += size) parts.push(all.slice(at, at + size));
  return parts;
}
