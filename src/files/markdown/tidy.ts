/** Rewrites what editors and people write into the Markdown that they meant. */

import type { SourceLine } from "./shapes.js";

/** The line under a table's header. */
const RULE = /^(?=.*\|)[\s|:]*[-–—][\s|:+–—-]*$/;
const DEFINITION = /^\s*\[([^[\]^]+)\]:\s+<?(data:|[^\s<>]*[./#][^\s<>]+(?=>?(?:\s+["'(].*)?$))/;
const REFERENCE = /(?<![[\\])\[([^[\]]*)\](?:\[([^[\]]*)\])?(?![(\]:])/g;
const LONGEST_ADDRESS = 300;

const withHabitsMended = (text: string): string =>
  text
    .trimEnd()
    // A picture that is written out in the file. Its megabytes are no text.
    .replace(/\]\(<?data:[^)]*\)?/g, "](embedded)")
    // The anchor of a block in Obsidian, and of a heading in Google Docs.
    .replace(/(?:^|\s)\^[\w-]+$|\s\{#[^{}]{1,200}\}$/, "")
    .replace(/^(#{2,6}(?=[^\s#])|#(?=\p{Lu}[^#]*$)(?=\S* ))/u, "$1 ")
    // A wiki's heading, and its bold.
    .replace(/^(={2,6})( [^=]*)\1$/, (_, marks: string, words: string) => "#".repeat(marks.length) + words)
    .replace(/'''([^']+)'''/g, "**$1**")
    // The title of a table's first column, and no heading.
    .replace(/^#(?= ?\|)/, "| #")
    .replace(/^(\s*)[•●◦▪‣]\s*/, "$1- ")
    // With a space before its end, `**Check: **` would not be bold.
    .replace(/\*\*([^*]+)\*\*/g, (whole, words: string) => (/^\S.*: $/.test(words) ? `**${words.trim()}** ` : whole))
    .replace(/(!\[[^[\]]*\])\(([^()<>"]*)\)/g, (whole, alt: string, file: string) =>
      file.includes(" ") ? `${alt}(<${file}>)` : whole,
    )
    // Or else it would part a table's cell.
    .replace(/\[\[([^[\]|]*[^[\]|\\])\|(?=[^[\]|]*\]\])/g, "[[$1\\|");

export const isRule = (text: string): boolean => RULE.test(text);
const isQuoted = (text: string): boolean => /^\s*>/.test(text);

/** Each piece of a document is parsed alone, so a link must carry its own address. */
function withAddressesInPlace(lines: SourceLine[]): SourceLine[] {
  const addresses = new Map<string, string>();
  const rest = lines.filter(({ text, fenced }) => {
    const [, label, address = ""] = (!fenced && DEFINITION.exec(text.slice(0, LONGEST_ADDRESS))) || [];
    if (label) addresses.set(label.toLowerCase(), address === "data:" ? "embedded" : address);
    return !label;
  });
  const inPlace = (whole: string, words: string, label?: string): string => {
    const address = addresses.get((label || words).toLowerCase());
    return address ? `[${words}](<${address}>)` : whole;
  };
  return rest.map((one) => (one.fenced ? one : { ...one, text: one.text.replace(REFERENCE, inPlace) }));
}

/** A rule must have as many cells as its header, and people miscount. */
function ruleUnder(header: string): string {
  const cells = header
    .trim()
    .replace(/^\||(?<!\\)\|$/g, "")
    .split(/(?<!\\)\|/);
  return `${/^\s*/.exec(header)?.[0]}${"|---".repeat(cells.length)}|`;
}

export function tidied(lines: SourceLine[]): SourceLine[] {
  const tidy: SourceLine[] = [];
  let inTable = false;
  for (const one of withAddressesInPlace(lines)) {
    const above = tidy.at(-1)?.text ?? "";
    const text = one.fenced ? one.text : withHabitsMended(one.text);
    const startsTable: boolean = !one.fenced && !inTable && isRule(text) && above.includes("|") && !isQuoted(above);
    // Markdown would run a plain line into the quote or the table above, and a GM's note would be read aloud.
    const runsOn = inTable ? !text.includes("|") : isQuoted(above) && !isQuoted(text) && !tidy.at(-1)?.fenced;
    // And it would take a sentence above a divider for a heading.
    const divides = !one.fenced && /^-{3,}$/.test(text) && (/[.:!?]/.test(above) || Boolean(tidy.at(-2)?.text));
    if (text !== "" && (runsOn || divides)) tidy.push({ line: one.line, text: "" });
    inTable = startsTable || (inTable && text.includes("|"));
    tidy.push({ ...one, text: startsTable ? ruleUnder(above) : text });
  }
  return tidy;
}
