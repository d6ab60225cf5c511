/** Buttons and menus, within Discord's limits. */

import {
  type APIButtonComponentWithCustomId,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
} from "discord-api-types/v10";
import { MENU_ENTRIES, MOST_ROWS } from "../engine/controls.js";
import type { MenuEntry } from "../engine/passages.js";
import { clip } from "../kit/clip.js";
import { GO } from "../kit/control.js";
import type { Row } from "../kit/message.js";
import type { Named } from "../model/names.js";
import { batches } from "../rules/batches.js";

export { MENU_ENTRIES, MOST_ROWS };

export type Button = APIButtonComponentWithCustomId;

const styles = { main: ButtonStyle.Primary, plain: ButtonStyle.Secondary, grave: ButtonStyle.Danger } as const;

export function button(label: string, id: string, style: keyof typeof styles = "plain"): Button {
  return { type: ComponentType.Button, label: clip(label, 80), custom_id: id, style: styles[style] };
}

/** The buttons that are there, five to a row. */
export function buttons(...all: (Button | false | undefined)[]): Row[] {
  const present = all.filter((one) => !!one);
  return batches(present, 5).map((components) => ({ type: ComponentType.ActionRow, components }));
}

export function menuOptions(entries: MenuEntry[]): APISelectMenuOption[] {
  // Discord refuses a menu that has one value twice, as when two traits have the same stand-in.
  const distinct = entries.filter((entry, at) => entries.findIndex(({ value }) => value === entry.value) === at);
  return distinct.map(({ value, label, detail, chosen }) => ({
    // A value that is cut short still finds its name, as a prefix.
    value: clip(value, 100, ""),
    label: clip(label, 100),
    description: detail ? clip(detail, 100) : undefined,
    default: chosen,
  }));
}

/** `most` is how many may be picked at once. */
export function menu(placeholder: string, id: string, entries: MenuEntry[], most: number = 1): Row {
  const options = menuOptions(entries);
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
  return batches(entries, MENU_ENTRIES).map((some, slot) =>
    menu(slot === 0 ? placeholder : "More…", idOf(slot), some, most),
  );
}

/** An entry that acts as a button with that id would. */
export interface Way {
  label: string;
  id: string;
  detail?: string | false | undefined;
}

/** A menu of the ways that are there, for more of them than would fit as buttons. A second one needs another `slot`. */
export function ways(placeholder: string, all: (Way | false | undefined)[], slot: number = 0): Row[] {
  const entries = all.flatMap((way) =>
    way ? { value: way.id, label: way.label, detail: way.detail || undefined } : [],
  );
  return menus(placeholder, (more) => `${GO}:${slot}:${more}`, entries);
}

/** The way to each of these, by its name. */
export const waysTo = (
  placeholder: string,
  all: (Named & { id: string })[],
  idOf: (id: string) => string,
  slot?: number,
): Row[] =>
  ways(
    placeholder,
    all.map(({ id, name }) => ({ label: name, id: idOf(id) })),
    slot,
  );
