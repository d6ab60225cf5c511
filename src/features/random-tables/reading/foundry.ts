/** A RollTable, as Foundry VTT exports it. */

import { z } from "zod";
import { check, fault } from "../../../files/faults.js";
import { parseJson } from "../../../files/json.js";
import { linesIn, readMarkdown, sectionsIn } from "../../../files/markdown/index.js";
import { limits } from "../../../model/limits.js";
import { tidy } from "../../../model/names.js";
import { AS_WRITTEN, faultInTable, type TableEntry, tableDice } from "../../../model/random-tables.js";
import { simpleDice } from "../../../model/simple-dice.js";
import { refuse } from "../../../rules/refusal.js";
import { dieOfSides } from "./die.js";
import { entryText } from "./markdown-rows.js";
import type { ReadTable } from "./table.js";

const words = z
  .string()
  .max(10 * limits.entryText)
  .nullish();
const number = z.int().min(-9999).max(9999);

/** Older versions keep a result's words in `text`, and newer ones in `name` and `description`. */
const resultSchema = z.looseObject({
  text: words,
  name: words,
  description: words,
  range: z.tuple([number, number]),
  documentCollection: words,
  documentUuid: words,
});

const tableSchema = z.looseObject({
  formula: words,
  replacement: z.boolean().optional(),
  results: z.array(resultSchema).min(1).max(limits.tableEntries),
});

const LINK = /@\w+\[([^[\]]*)\](?:\{([^{}]*)\})?/g;
const INLINE_ROLL = /\[\[(?:\/\w+ )?([^[\]#]*)(?:#[^[\]]*)?\]\](?:\{[^{}]*\})?/g;

function wordsOf(html: string): string {
  const text = html
    .replace(INLINE_ROLL, (_, dice: string) => (simpleDice(dice) ? `[[${dice.trim()}]]` : dice))
    .replace(LINK, (whole, target: string, label: string = target) =>
      whole.includes("RollTable") ? `[[${label}]]` : label,
    );
  if (!/[<&]/.test(text)) return tidy(text);
  // A result is HTML, so what would be a mark in Markdown is its own text.
  const escaped = text.replace(/<[^<>]*>|&#?\w+;|([*_#+.)>`-])/g, (whole, mark?: string) =>
    mark ? `\\${mark}` : whole,
  );
  const sections = sectionsIn(readMarkdown(escaped));
  return tidy(sections.flatMap(({ heading, blocks }) => [heading, ...linesIn(blocks).map(entryText)]).join(" "));
}

function entryOf(result: z.infer<typeof resultSchema>): TableEntry {
  const [name, ...rest] = [result.name, result.description || result.text].flatMap((one) => wordsOf(one ?? "") || []);
  const isTable = `${result.documentCollection}${result.documentUuid}`.includes("RollTable");
  return [...result.range, [isTable && name ? `[[${name}]]` : name, ...rest.filter((one) => one !== name)].join(": ")];
}

export function readFoundryTable(text: string): ReadTable {
  const json = parseJson(text);
  if (!z.looseObject({ results: z.array(z.unknown()) }).safeParse(json).success)
    refuse("That JSON is not one RollTable from Foundry: it has no “results”. A pack goes to /workshop import.");
  const { formula, replacement, results } = check(tableSchema, json);
  const placed = results.map((result, at) => ({ entry: entryOf(result), at })).sort((a, b) => a.entry[0] - b.entry[0]);
  for (const { entry, at } of placed) {
    if (entry[2] === "") fault(`results[${at}]`, "it has no text");
    if ([...entry[2]].length > limits.entryText)
      fault(`results[${at}]`, `it is longer than ${limits.entryText} characters`);
  }
  const entries = placed.map(({ entry }) => entry);
  const typed = formula
    ?.replace(/\s/g, "")
    .toLowerCase()
    .replace("df", "dF")
    .replace(/^1?d(?=66$)/, "1d");
  const die = typed?.replace(/^1d(?!66$)/, "d") || dieOfSides(entries.at(-1)?.[1] ?? 1);
  if (!tableDice(die)) fault("formula", "it must be plain dice, such as 1d20 or 2d6+1");
  const wrong = faultInTable({ die, entries }, (at) => `results[${placed[at]?.at}]`);
  if (wrong) refuse(`In that table, ${wrong}.`);
  return { die, entries, reading: AS_WRITTEN, ...(replacement === false && { noRepeats: true }) };
}
