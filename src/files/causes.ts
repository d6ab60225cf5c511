/** What is wrong with a JSON file, in the words of someone who edits it by hand. */

import type { z } from "zod";
import { startOf } from "../model/names.js";
import { counted, listed } from "../rules/words.js";

const KINDS: Record<string, string> = {
  string: "text, in double quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list, in [ ]",
  tuple: "a list, in [ ]",
  object: "an entry, in { }",
  record: "an entry, in { }",
};

const shown = (value: unknown): string => `“${startOf(String(value))}”`;

export const nothingCalled = (keys: string[]): string =>
  `nothing here is called ${listed(keys.slice(0, 3).map(shown), "or")}. Check the spelling and capitals`;

/** For a schema that has no words of its own. */
export function causeOf(issue: z.core.$ZodRawIssue): string {
  const { input } = issue;
  if (input === undefined) return "it is missing";
  switch (issue.code) {
    case "invalid_type": {
      const quoted = typeof input === "string" && /^(?:-?\d+|true|false)$/.test(input);
      const bare = quoted && ["number", "int", "boolean"].includes(issue.expected);
      const found = typeof input === "object" && input !== null ? "" : `, and is ${shown(input)}`;
      return `it must be ${KINDS[issue.expected] ?? "something else"}${bare ? ", with no quotes around it" : found}`;
    }
    case "too_big":
      return bounded(issue.origin, issue.exact ? "exactly" : "at most", Number(issue.maximum));
    case "too_small":
      return bounded(issue.origin, issue.exact ? "exactly" : "at least", Number(issue.minimum));
    case "unrecognized_keys":
      return nothingCalled(issue.keys);
    case "invalid_value":
      return `it must be ${listed(issue.values.map(shown), "or")}`;
    case "invalid_key":
      return issue.issues[0]?.message ?? "that name cannot be used here";
    default:
      return "Sixfold never writes that here. Compare it with a fresh export";
  }
}

function bounded(origin: string, how: string, bound: number): string {
  if (origin === "array") return `it must have ${how} ${counted(bound, "entry", "entries")}`;
  return `it must be ${how} ${origin === "string" ? `${counted(bound, "character")} long` : bound}`;
}

/** What other notations allow, and editors put in. */
const SLIPS: [RegExp, string][] = [
  [/^,/, "a comma comes after the last entry. Delete it"],
  [/^["'“”„‘’]/, 'text needs a straight double quote (") at each end, and none inside'],
  [/^[/#]/, "JSON has no comments. Delete this one"],
  [/^\s/, "it has a space of a special kind. Type it again"],
  [/^\+/, "a number cannot start with a plus"],
  [/^[−–—]/, "a minus must be a plain hyphen (-)"],
  [/^/, "a word needs double quotes around it, unless it is true or false in small letters"],
];

const TOKEN = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"|true|false|null|\d[eE][+-]?)|,(?=\s*[\]}])|[^\d \t\r\n{}[\]:,.-]/g;

/** The first thing outside quotes that JSON has no place for. The parser does not always say where it stopped. */
export function slipIn(text: string): { at: number; cause: string } | undefined {
  for (const { 0: token, 1: allowed, index: at } of text.matchAll(TOKEN)) {
    const cause = allowed ? undefined : SLIPS.find(([slip]) => slip.test(token))?.[1];
    if (cause) return { at, cause };
  }
  return undefined;
}
