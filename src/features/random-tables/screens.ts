/** The list of random tables, the screen of each, and the form that they are written in. */

import type { Context } from "../../engine/context.js";
import { showCampaign, showGmScreen, showTables } from "../../engine/controls.js";
import { knownTables } from "../../engine/random-tables.js";
import type { Modal } from "../../kit/message.js";
import { limits } from "../../model/limits.js";
import type { RandomTable } from "../../model/random-tables.js";
import { entriesLeft } from "../../rules/draws.js";
import { button, buttons, ways, waysTo } from "../../ui/components.js";
import { FORM_LENGTH, textModal } from "../../ui/form-parts.js";
import { type Paged, pageOf, type Screen } from "../../ui/screen.js";
import { bold, dotted, lineText, plain, small } from "../../ui/text.js";
import * as controls from "./controls.js";
import { openRandomTable } from "./play.js";
import { writeTableText } from "./reading/index.js";
import { entryLine, tableSummary } from "./words.js";

const A_PAGE = 12;
/** A table with long entries shows fewer at a time. */
const PAGE_TEXT = 800;

export function tableForm(table: RandomTable | { name: string; noRepeats?: boolean | undefined }): Modal {
  const { name } = table;
  const stored = "id" in table ? table : undefined;
  return textModal(
    stored ? "Change a random table" : "A new random table",
    controls.saveTableControl.id({ id: stored?.id, noRepeats: stored ? undefined : table.noRepeats }),
    { id: "name", label: "Name", hint: "What /table roll calls it", value: name, longest: limits.name, short: true },
    {
      id: "entries",
      label: "Entries",
      hint: "One a line, with or without numbers. [[2d6]] rolls dice, and [[Gems]] that table.",
      placeholder: "1-2 [[d4+1]] wolves\n3-5 A lost pedlar\n6 Fog",
      value: stored && writeTableText(stored),
      longest: FORM_LENGTH,
    },
  );
}

export function tablesScreen(ctx: Context, { page }: Paged): Screen {
  const { isGm } = ctx;
  const { shown, line, turns } = pageOf(knownTables(ctx), A_PAGE, page, (to) => showTables.id({ page: to }));
  const lines = shown.map(({ name, die, entries }) => `- ${bold(name)}: ${tableSummary(die, entries)}`);
  const openable = isGm ? shown.map(({ id, name }) => ({ id, name: `Open ${name}` })) : [];
  return {
    heading: "Random tables",
    groups: [
      lines.length > 0 ? [...lines, line] : [isGm ? "None yet. Write or paste one, an entry a line." : "None yet."],
    ],
    rows: [
      ...waysTo("Roll on one", shown, (id) => controls.rollControl.id({ id })),
      ...waysTo("Open one", openable, (id) => controls.showTable.id({ id }), 1),
      ...buttons(
        ...turns,
        isGm && button("New table", controls.newTableControl.id({}), lines.length > 0 ? "plain" : "main"),
      ),
    ],
    back: isGm ? showGmScreen.id({}) : showCampaign.id({}),
  };
}

export function tableScreen(ctx: Context, { id, page }: { id: string } & Paged): Screen {
  const table = openRandomTable(ctx, { id });
  const { name, die, entries, noRepeats, drawn = [] } = table;
  const longest = Math.max(...entries.map(([, , text]) => text.length));
  const size = Math.min(A_PAGE, Math.ceil(PAGE_TEXT / longest));
  const { shown, line, turns } = pageOf(entries, size, page, (to) => controls.showTable.id({ id, page: to }));
  const lines = shown.map(([from, to, text]) =>
    lineText(entryLine(from, to, drawn.includes(from) ? `${text} (drawn)` : text)),
  );
  const left = entriesLeft(table).length;
  const repeats = noRepeats
    ? { label: "Allow repeats", detail: "Every entry can come up again" }
    : { label: "No repeats", detail: "Draw without putting back, until you reset it" };
  return {
    heading: plain(name),
    groups: [
      [small(dotted([tableSummary(die, entries.length), noRepeats && `no repeats, ${left} left`])), ...lines, line],
    ],
    rows: [
      ...buttons(
        left > 0 && button("Roll", controls.rollControl.id({ id }), "main"),
        left > 0 && button("In secret", controls.rollControl.id({ id, secret: true })),
        drawn.length > 0 && button("Reset", controls.resetControl.id({ id }), left > 0 ? "plain" : "main"),
      ),
      ...ways("Edit", [
        { label: "Name and entries", id: controls.editControl.id({ id }) },
        { label: "Replace from a file", id: controls.replaceControl.id({ id }) },
        { ...repeats, id: controls.repeatsControl.id({ id, noRepeats: !noRepeats }) },
        { label: "Delete", id: controls.deleteControl.id({ id }) },
      ]),
      ...buttons(...turns),
    ],
    back: showTables.id({}),
  };
}
