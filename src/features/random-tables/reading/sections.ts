/** Finding the random tables on a page of Markdown, among its prose. */

import { type Block, linesIn, type Section, sectionsIn, type Unused, unquoted } from "../../../files/markdown/index.js";
import { limits } from "../../../model/limits.js";
import { startOf } from "../../../model/names.js";
import { nameGiver } from "../../../rules/names.js";
import { attempted, refuse } from "../../../rules/refusal.js";
import { dieIn, leadsWithDie, withoutDie } from "./die.js";
import { rowsOfBlock, titleRow } from "./markdown-rows.js";
import { HEADER } from "./number-column.js";
import { bareNumbers, follows, type Numbers, numbersOf } from "./numbers.js";
import { MOST_LINES, type Row, tooLong } from "./rows.js";
import { MOST_NOTED, type NamedTable, NO_ENTRIES, tablesOf } from "./table.js";

export interface FoundTable extends NamedTable {
  line: number;
}

/** Blocks that may be one table. */
interface Candidate {
  section: Section;
  /** The short line above it, if there is one. */
  caption: string;
  blocks: Block[];
  rows: Row[];
  numbers: Numbers[];
}

const isGrid = ({ blocks }: Candidate): boolean => blocks[0]?.kind === "table";

function candidateOf(section: Section, block: Block, above: Block | undefined): Candidate | undefined {
  const rows = rowsOfBlock(block);
  const numbers = rows.flatMap((row) => (row.heading ? [] : (numbersOf(row) ?? [])));
  const isProse = block.kind === "paragraph" && numbers.length * 2 < rows.length;
  const last = above?.kind === "paragraph" ? (above.lines.at(-1)?.text ?? "") : "";
  const caption = last.length <= limits.name ? last : "";
  return rows.length === 0 || isProse ? undefined : { section, caption, blocks: [block], rows, numbers };
}

/** A table may be broken by a heading or a blank line, and carry on counting. */
function withPartsJoined(all: Candidate[]): Candidate[] {
  const joined: Candidate[] = [];
  for (const one of all) {
    const above = joined.at(-1);
    const [last = Infinity, { from = 0, to = 0 } = {}] = [above?.numbers.at(-1)?.to, one.numbers[0]];
    const carriesOn = follows(last, from) || (from > last && to > from);
    if (!above || !carriesOn || isGrid(above) !== isGrid(one)) joined.push(one);
    else {
      above.blocks.push(...one.blocks);
      above.rows.push(...one.rows);
      above.numbers.push(...one.numbers);
    }
  }
  return joined;
}

function namesDie({ section, caption, rows: [head] }: Candidate): boolean {
  const titles = head?.heading ? head.cells : [];
  const inCaption = leadsWithDie(caption) || (/\broll\b/i.test(caption) && dieIn(caption));
  return Boolean(
    dieIn(section.heading) ?? (inCaption || titles.some((title) => HEADER.test(title) || leadsWithDie(title))),
  );
}

function tablesFrom({ section, caption, rows }: Candidate, name: string): NamedTable[] {
  if (rows.length > MOST_LINES) tooLong();
  // Above the first row, whatever its line.
  const titles = [section.heading, dieIn(caption) ? caption : ""].flatMap((text) => titleRow(0, text));
  return tablesOf([...titles, ...rows], name);
}

/** Its heading, or where that has several tables, its caption or the title of its last column. */
function nameOf(one: Candidate, all: Candidate[], otherwise: string): string {
  const isAlone = all.every((other) => other === one || other.section !== one.section);
  const own = [one.caption, one.rows[0]?.heading ? (one.rows[0].cells.at(-1) ?? "") : ""];
  const names = isAlone ? [one.section.heading, ...own] : [...own, one.section.heading];
  return startOf(names.map(withoutDie).find(Boolean) ?? otherwise).trim();
}

function withOwnNames<Table extends NamedTable>(tables: Table[]): Table[] {
  const free = nameGiver([]);
  return tables.map((table) => ({ ...table, name: free(table.name) }));
}

/**
 * The tables directly under a heading that can plainly be rolled: they name a die, or are a grid or have ranges that fit one.
 * One that names a die and has a fault is `unused`.
 */
export function tablesIn(section: Section): { tables: FoundTable[]; unused: Unused[] } {
  const unused: Unused[] = [];
  function unlessFaulty<T>(block: Block | undefined, isMeant: boolean, work: () => T): T | [] {
    const { result, why } = attempted(work);
    if (why && isMeant) unused.push({ line: block?.line ?? section.line, text: section.heading, why });
    return result ?? [];
  }
  const blocks = unquoted(section.blocks);
  const all = blocks.flatMap((block, at) =>
    unlessFaulty(block, block.kind === "table", () => candidateOf(section, block, blocks[at - 1]) ?? []),
  );
  const hasNumbers = (one: Candidate): boolean =>
    isGrid(one)
      ? one.rows.some((row) => bareNumbers(row, row.cells[0]))
      : one.numbers.some(({ from, to }) => to > from);
  const likely = withPartsJoined(all)
    .filter((one) => one.rows.length > 1 && (namesDie(one) || hasNumbers(one)))
    .slice(0, limits.randomTables + 1);
  const tables = likely.flatMap((one) =>
    unlessFaulty(one.blocks[0], namesDie(one), () =>
      tablesFrom(one, nameOf(one, likely, "Table"))
        .filter(({ reading }) => reading.numbered || namesDie(one))
        .map((table) => ({ ...table, line: one.blocks[0]?.line ?? section.line })),
    ),
  );
  return { tables: withOwnNames(tables), unused };
}

/** A page that was given as a table, so that even a plain list is one. */
export function tablesOfPage(page: Section, name: string): NamedTable[] {
  const sections = sectionsIn(page);
  const found = sections.flatMap((section) =>
    unquoted(section.blocks).flatMap((block, at, blocks) => candidateOf(section, block, blocks[at - 1]) ?? []),
  );
  const all = withPartsJoined(found).filter((one) => found.length === 1 || one.rows.length > 1);
  const rolled = all.filter((one) => namesDie(one) || one.numbers.length * 2 > one.rows.length);
  const chosen = [rolled, all].find(({ length }) => length > 0) ?? plainLines(sections);
  if (chosen.length > limits.randomTables)
    refuse(`That holds ${chosen.length} tables, and a campaign can have ${limits.randomTables}.`);
  const tables = chosen.flatMap((one) => tablesFrom(one, chosen.length === 1 ? name : nameOf(one, chosen, name)));
  const used = new Set(chosen.flatMap(({ blocks }) => blocks));
  const rest = sections.flatMap(({ blocks }) => unquoted(blocks)).filter((block) => !used.has(block) && block.text);
  const reading = tables.at(-1)?.reading ?? refuse(NO_ENTRIES);
  reading.leftOut = [
    ...new Set([...reading.leftOut, ...rest.map(({ text }) => startOf(text.replaceAll("\n", " ")))]),
  ].slice(0, MOST_NOTED);
  return withOwnNames(tables);
}

/** With no list and no numbers, each line under a heading is an entry. */
function plainLines(sections: Section[]): Candidate[] {
  const all = sections.map((section) => {
    const blocks = unquoted(section.blocks);
    return { section, caption: "", blocks, rows: blocks.flatMap(rowsOfBlock), numbers: [] };
  });
  return all.filter(({ blocks }) => linesIn(blocks).length > 1);
}
