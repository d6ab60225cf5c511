/** Items as people type them in a list, one a line: `Torch x3, light` or `Bow, trait Swiftness, harm edged, ranged`. */

import { distances } from "../../model/abilities.js";
import { HEAVIEST, type Item, itemSchema, WEIGHTS } from "../../model/character.js";
import { limits } from "../../model/limits.js";
import { sameName, startOf, tidy } from "../../model/names.js";
import { count } from "../../model/shapes.js";
import { entriesOf } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";

/** As they are typed. `does` is a rule line. The word none clears that, `text` or `harm`, and 0 clears `uses`. */
export type ItemDetails = { name: string; does?: string } & Partial<Omit<Item, "does" | "used" | "usual">>;

export interface ItemList {
  items: ItemDetails[];
  /** Headings, which name no item. */
  skipped: string[];
  /** Words after a comma that are no detail, and so became part of a name. */
  inNames: string[];
}

const WORDS = new Map<string, Partial<ItemDetails>>([
  ...WEIGHTS.flatMap((word, weight) => [[word, { weight }] as const, [`weight ${word}`, { weight }] as const]),
  ...distances.flatMap((range) => [[range, { range }] as const, [`range ${range}`, { range }] as const]),
  ...["ranged", "bundle", "treasured"].flatMap((flag) => [
    [flag, { [flag]: true }] as const,
    [`not ${flag}`, { [flag]: false }] as const,
  ]),
]);

const RANGES: Record<string, string> = {
  name: `1 to ${limits.name} characters long`,
  weight: `from 0 to ${HEAVIEST}`,
  quantity: `from 1 to ${limits.quantity}`,
  bonus: `from −${limits.modifier} to ${limits.modifier}`,
  uses: `from 0 to ${limits.amount}`,
  armor: `from 0 to ${limits.modifier}`,
  harm: `at most ${limits.name} characters long`,
};

/** A number before one of these says how big one thing is, and not how many there are. */
const UNITS = [
  "ft|foot|feet|inch|inches|yd|yard|m|cm|meter|metre|sq",
  "lb|pound|oz|ounce|kg|kilo|g|gram|pint|quart|gal|gallon|l|ml|liter|litre",
  "hour|hr|day|week|handed|sided|person|man",
].join("|");
const MEASURE = new RegExp(`^\\d[\\d./]* ?(?:${UNITS})s?(?![\\p{L}-])`, "iu");

const LIST_MARKS = /^(?:[-–—•·◦▪‣●○■□☐☑✓✔>*](?!\d) ?|[•·◦▪‣●]|\+ |\[[ x]?\] ?|\d+[.)](?!\d) ?|[a-z]\) )+/i;
const EMPHASIS = /(\*\*|__|`)(.+?)\1/g;
const RULE = /^(?:```\w*|[-–—=_*|: ]*)$/;
const HEADING = /^#+ |^[^,]*:$|^\W*(?:item|name)s?\W+(?:qty|quantity|count|amount|weight|cost)\b\D*$/i;
/** A separator that is not inside brackets. */
const SEPARATOR = /[,;|](?![^()]*\))/;
const BRACKETS = /^(.*?) ?(?:\(([^()]*)\)|\[(\d+)\])$/;
/** `Bolts: 12`, `Sword - heavy` and `Torch weight 1`, which have no comma. */
const JOINED = /^(.+?)(?: ?[:=] ?| [-–—] | (?=(?:weight|quantity|qty|bonus)\b))(.+)$/i;
const NUMBER_FIELD = /^(weight|quantity|bonus|armor|uses) ?([+-]?\d+)$/;
const TEXT_FIELD = /^(trait|harm) (.+)$/;
const COUNT = /^(?:(?:x|×|qty\.?|count|amount) ?(\d+)|(\d+) ?(?:x|×|pcs\.?))$/;
const COUNT_BEFORE = /^(?:(\d+) ?[x×]? |(\d+)×|[x×](\d+) |\((\d+)[x×]?\) )(.+)$/i;
const COUNT_AFTER = /^(.+?)(?:(?: [x*]| ?×) ?(\d+)| (\d+) ?[x×])$/i;
const COUNT_AFTER_BRACKETS = /\) ?([x×] ?\d+|\d+ ?[x×])(?= ?(?:$|[,;|]))/i;
/** The rest of the line is a rule line. */
const DOES = /[,;|.]? does ?: ?(.*)/i;

const typedSchema = itemSchema.omit({ trait: true, does: true }).extend({ uses: count.max(limits.amount).optional() });

export function parseItems(text: string): ItemList {
  const list: ItemList = { items: [], skipped: [], inNames: [] };
  for (const [at, typed] of text.split(/\r\n?|\n/).entries()) {
    const spaced = typed.trim().replaceAll("\t", "|").replace(/\s+/g, " ");
    const line = spaced.replace(EMPHASIS, "$2").replace(LIST_MARKS, "");
    if (RULE.test(spaced) || !/[^,;| ]/.test(line)) continue;
    if (HEADING.test(line)) list.skipped.push(startOf(line));
    else readLine(line, list, (cause) => refuse(`Line ${at + 1}: ${cause}. Nothing was added.`));
  }
  return list;
}

/** `weight 1, not ranged` */
export function writeDetails(details: Omit<ItemDetails, "name" | "text" | "does">): string {
  return Object.entries(details)
    .map(([field, value]) => (typeof value === "boolean" ? `${value ? "" : "not "}${field}` : `${field} ${value}`))
    .join(", ");
}

/** What `writeDetails` wrote, perhaps changed since. */
export function readDetails(text: string): Omit<ItemDetails, "name"> {
  const [{ name, ...details } = { name: "" }] = parseItems(`Item, ${tidy(text)}`).items;
  return name === "Item" ? details : refuse("I cannot read those details. Write them like: x3, weight 1, uses 2");
}

type Fault = (cause: string) => never;

interface Entry {
  text: string;
  /** Brackets or a colon tie it to the name. After a comma it might be another item, or a weight. */
  tied: boolean;
}

function readLine(line: string, list: ItemList, fault: Fault): void {
  const [described = "", does] = line.split(DOES);
  const [first, ...rest] = entriesIn(described);
  const item: ItemDetails = { ...withQuantity(first?.text ?? ""), ...(does && { does }) };
  const remarks: Entry[] = [];
  for (const entry of rest) {
    const detail = detailOf(entry);
    const twice = detail && clash(item, detail);
    if (twice) fault(`the ${twice} is given twice`);
    if (detail) Object.assign(item, detail);
    else remarks.push(entry);
  }
  const unclear = remarks.find(
    ({ text, tied }) => /^\p{L}+[ :=]*[+−-]?\d+$/u.test(text) || (!tied && /^\W?\d+$/.test(text)),
  );
  if (unclear) fault(`I cannot read “${unclear.text}”. Write details like: x3, weight 1, bonus 2, harm edged`);
  const loose = remarks.filter(({ text, tied }) => !tied && !/^\d[\d./]* ?\S+$/.test(text)).map(({ text }) => text);
  if (loose.length > 1) fault("that looks like several items. Write one a line, or put its description in brackets");
  if (remarks.length > 0) item.name += ` (${remarks.map(({ text }) => text).join(", ")})`;

  const field = typedSchema.safeParse(item).error?.issues[0]?.path[0]?.toString();
  if (field) fault(`the ${field} must be ${RANGES[field]}`);
  for (const earlier of list.items.filter(({ name }) => sameName(name, item.name))) {
    const other = clash(earlier, { ...item, name: earlier.name, quantity: undefined });
    if (other) fault(`${item.name} is in the list already, with another ${other}. Give each a name of its own`);
  }
  list.items.push(item);
  list.inNames.push(...loose);
}

/** The name, and then whatever is said of it. */
function entriesIn(line: string): Entry[] {
  const parts = line
    .replace(COUNT_AFTER_BRACKETS, "), $1")
    .replace(/(?<=\d),(?=\d{3}\b)/g, "")
    .split(SEPARATOR);
  const [first, ...rest] = parts.flatMap((part): Entry[] => {
    const [, before = part.trim(), inside = "", number = ""] = BRACKETS.exec(part.trim()) ?? [];
    const tied = entriesOf(inside + number).map((text) => ({ text, tied: true }));
    return before ? [{ text: before, tied: false }, ...tied] : tied;
  });
  if (!first) return [];
  const [, name = "", text = ""] = JOINED.exec(first.text) ?? [];
  const joined = { text, tied: true };
  return detailOf(joined) || MEASURE.test(text) ? [{ ...first, text: name }, joined, ...rest] : [first, ...rest];
}

export function withQuantity(text: string): ItemDetails {
  const [, ...after] = COUNT_AFTER.exec(text) ?? [];
  const [stem = text, last] = after.filter(Boolean);
  const [, ...before] = (MEASURE.test(stem) ? undefined : COUNT_BEFORE.exec(stem)) ?? [];
  const [first, name = stem] = before.filter(Boolean);
  // `20 arrows x2` is two bundles.
  if (last) return { name: first === last ? name : stem, quantity: Number(last) };
  return { name, quantity: first === undefined ? undefined : Number(first) };
}

function detailOf({ text, tied }: Entry): Partial<ItemDetails> | undefined {
  const entry = text
    .toLowerCase()
    .replace("armour", "armor")
    .replace(/[−–]/, "-")
    .replace(/^(\S+?) ?[:=] ?/, "$1 ")
    .replace(/^([+-]?\d+) (weight|bonus|armor|uses)$/, "$2 $1");
  // After a comma, a small number could be a weight or a quantity, so it is not guessed at.
  if (/^\d+$/.test(entry)) return tied || Number(entry) > HEAVIEST ? { quantity: Number(entry) } : undefined;
  const [, before, after] = COUNT.exec(entry) ?? [];
  if (before ?? after) return { quantity: Number(before ?? after) };
  const [, field, number] = NUMBER_FIELD.exec(entry) ?? [];
  if (field) return { [field]: Number(number) };
  const [, name, value] = TEXT_FIELD.exec(entry) ?? [];
  return name ? { [name]: value } : WORDS.get(entry);
}

/** The first field to which the two give different values. */
function clash(one: Partial<ItemDetails>, other: Partial<ItemDetails>): string | undefined {
  const known = new Map(Object.entries(one));
  return Object.entries(other).find(
    ([field, value]) => value !== undefined && (known.get(field) ?? value) !== value,
  )?.[0];
}
