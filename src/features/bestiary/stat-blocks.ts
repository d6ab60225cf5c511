/** An NPC as books write one: a heading, a line of numbers, abilities in a list, and prose. */

import { type Block, type Section, standing, type Unused, unquoted, type Words } from "../../files/markdown/index.js";
import { limits } from "../../model/limits.js";
import { nameSchema, startOf, tidy } from "../../model/names.js";
import type { SheetKind } from "../../rules/traits.js";
import { columnsOf, diceSchema, rowSchema } from "./columns.js";
import type { ReadNpc, Written } from "./drafts.js";
import { type Stat, statsIn } from "./stat-lines.js";

interface Line extends Written {
  isListed?: boolean;
}

/** An NPC needs one of these, or a score. */
const NUMBERS = ["pool", "health", "armor", "danger", "scores"];
const LABELLED = /^(.{1,100}?) ?::? ?(.*)$/;

/** `**Bite.** It hurts` is an ability, as `- Bite: It hurts` is. */
function lineOf(words: Words, isListed: boolean): Line {
  const [text, [first]] = [standing(words), words.spans];
  const lead = first?.bold ? /^(.+)[.:]$/.exec(tidy(first.text))?.[1] : undefined;
  const rest = lead && text.slice(lead.length + 1).trim();
  return { line: words.line, text: rest ? `${lead}: ${rest}` : text, isListed: isListed || Boolean(rest) };
}

function linesOf(blocks: Block[], sheet: SheetKind, isListed: boolean = false): Line[] {
  return unquoted(blocks).flatMap((block): Line[] => {
    if (block.kind === "paragraph") return block.lines.map((words, at) => lineOf(words, isListed && at === 0));
    if (block.kind === "list") return block.items.flatMap((item) => linesOf(item.blocks, sheet, true));
    if (block.kind !== "table") return block.text.split("\n").map((text) => ({ line: block.line, text: tidy(text) }));
    const [titles = [], ...rows] = [block.head, ...block.rows].map(({ cells }) => cells.map(standing));
    const [values] = rows;
    // Its titles are along the top, or else down the side.
    if (values && rows.length === 1 && !/\d/.test(titles.join()) && (titles.length > 2 || columnsOf(titles, sheet)[0]))
      return titles.map((title, at) => ({ line: block.line, text: `${title}: ${values[at] ?? ""}` }));
    return [titles, ...rows].map((cells, at) => ({ line: block.line + at, text: cells.filter(Boolean).join(": ") }));
  });
}

class StatBlock {
  readonly stats = new Map<string, Stat>();
  readonly abilities: Written[] = [];
  readonly gear: Written[] = [];
  readonly unused: Unused[] = [];
  readonly prose: Written[] = [];
  readonly #sheet: SheetKind;
  /** The list under a bare `Gear:` is gear. */
  #inGear = false;

  constructor(sheet: SheetKind) {
    this.#sheet = sheet;
  }

  read({ line, text, isListed }: Line): void {
    const [, label = "", value = ""] = LABELLED.exec(text) ?? [];
    const field = columnsOf([label], this.#sheet)[0]?.is;
    const isListedGear = this.#inGear && isListed && field === undefined;
    this.#inGear = isListedGear || (field === "gear" && value === "");
    const gear = isListedGear ? text : field === "gear" && value;
    if (gear) this.gear.push({ line, text: gear });
    else if (field === undefined || value !== "") this.#readStats({ line, text, isListed });
  }

  #readStats({ line, text, isListed }: Line): void {
    const { stats, rest } = statsIn(text, this.#sheet);
    const isAbility = isListed && LABELLED.exec(text)?.[2] && stats[0]?.typed !== text.slice(0, stats[0]?.typed.length);
    if (isAbility) this.abilities.push({ line, text });
    else if (stats.length === 0) this.prose.push({ line, text });
    else {
      const faulty = stats.filter((stat) => !this.#take(stat, line)).map(({ typed }) => typed);
      this.prose.push({ line, text: [...faulty, ...rest].join(", ") });
    }
  }

  #take(stat: Stat, line: number): boolean {
    const earlier = this.stats.get(stat.is)?.value ?? stat.value;
    const why = stat.fault ?? (earlier === stat.value ? undefined : `is given twice, and ${earlier} came first`);
    if (why) this.unused.push({ line, text: stat.typed, why: `The ${stat.is} ${why}.` });
    else this.stats.set(stat.is, stat);
    return !why;
  }
}

function aboutIn({ prose, unused }: StatBlock): string | undefined {
  const lines = prose.filter(({ text }) => text !== "");
  // They will be one paragraph, so each must end.
  const texts = lines.map(({ text }, at) =>
    /[\p{L}\d)]$/u.test(text) && /^\P{Ll}/u.test(lines[at + 1]?.text ?? "") ? `${text}.` : text,
  );
  let length = -1;
  const over = texts.findIndex((text) => {
    length += text.length + 1;
    return length > limits.about;
  });
  const cut = lines[over];
  if (cut) unused.push({ ...cut, why: `An NPC's text can be ${limits.about} characters long, so it stops here.` });
  return startOf(texts.join(" "), limits.about).trim() || undefined;
}

/** Gives nothing for a heading with no numbers under it. Those of the headings below it are not looked at. */
export function npcIn(
  { heading, line, blocks }: Pick<Section, "heading" | "line" | "blocks">,
  sheet: SheetKind,
): ReadNpc | undefined {
  const block = new StatBlock(sheet);
  for (const one of linesOf(blocks, sheet)) block.read(one);
  const stats = [...block.stats.values()];
  const name = nameSchema.safeParse(startOf(heading)).data;
  if (!name || !stats.some(({ is, trait }) => trait || NUMBERS.includes(is))) return undefined;
  const values = Object.fromEntries(stats.flatMap(({ is, value, trait }) => (trait ? [] : [[is, value]])));
  const traits = stats.flatMap(({ is, value, trait }): [string, number][] =>
    trait ? [[is, diceSchema.parse(value)]] : [],
  );
  const about = aboutIn(block);
  const { unused } = block;
  const atMost = (most: number, all: Written[], what: string): Written[] => {
    const over = all[most];
    if (over) unused.push({ ...over, why: `An NPC can have ${most} ${what}, so they stop here.` });
    return all.slice(0, most);
  };
  const abilities = atMost(limits.abilities, block.abilities, "abilities");
  const gear = atMost(limits.items, block.gear, "items");
  const fields = { ...rowSchema.parse({ ...values, name, about }), traits };
  return { row: line, line: fields, block: { abilities, gear, unused } };
}
