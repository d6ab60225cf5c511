/** Reading and writing Sixfold's JSON files. */
import { z } from "zod";
import { limits } from "../model/limits.js";
import { startOf } from "../model/names.js";
import { FORMAT, upgrade } from "../model/upgrades/index.js";
import { refuse } from "../rules/refusal.js";
import { slipIn } from "./causes.js";
import { check, fault } from "./faults.js";
import { lineAt, scanShape } from "./shape.js";

export const jsonKinds = ["campaign", "pictures", "character", "tables", "pack", "proof"] as const;
export type Kind = (typeof jsonKinds)[number];
type Body = Record<string, unknown>;

/** A proof holds only seeds and faces, which no upgrade touches. */
const versionOf = (kind: Kind): number => (kind === "proof" ? 1 : FORMAT);

const homes: Record<Kind, string> = {
  campaign: "/campaign import",
  pictures: "/campaign import",
  character: "/character import",
  tables: "/campaign tables",
  pack: "/workshop import",
  proof: "sixfold verify",
};

const headerSchema = z.looseObject({ format: z.string(), version: z.unknown().optional() });

export function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return refuse("That file is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, “CSV UTF-8”) and try again.");
  }
}

export function headerOf(kind: Kind): { format: string; version: number } {
  return { format: `sixfold-${kind}`, version: versionOf(kind) };
}

/** Gives what the file holds beside its header, in today's format. */
export const readJson = (bytes: Uint8Array, kind: Kind): Body => readOneOf(bytes, kind).body;

/** For a command that takes some `others` beside its own kind of file. */
export function readOneOf(bytes: Uint8Array, kind: Kind, ...others: Kind[]): { found: Kind; body: Body } {
  const text = decode(bytes);
  if (text.trim() === "") refuse("That file is empty.");
  // A proof is read on the machine of whoever checks it, and has a value for every die.
  const repeated = scanShape(text, kind === "proof" ? Infinity : limits.fileValues);
  const header = headerSchema.safeParse(parseJson(text));
  if (!header.success)
    refuse(`That is not a Sixfold ${kind} file: it has no "format": "${headerOf(kind).format}" at the top.`);
  const { format, version: typed, ...body } = header.data;
  const found = [kind, ...others].find((one) => format === headerOf(one).format);
  const [other, home] = Object.entries(homes).find(([name]) => format === `sixfold-${name}`) ?? [];
  if (!found && other) refuse(`That is a ${other} file, not a ${kind} file. It goes to ${home}.`);
  if (!found) refuse(`That is not a Sixfold ${kind} file.`);
  const version = check(z.int().min(1), typed, "version");
  if (version > versionOf(found))
    refuse(`That file is from a newer version of Sixfold (format ${version}). Ask your host to upgrade.`);
  if (repeated)
    fault(
      `line ${lineAt(text, repeated.at)}`,
      `“${startOf(repeated.key)}” is there twice. Join the two, or delete one`,
    );
  // The body is a bundle, or the one thing in it. Either way it is upgraded in place.
  upgrade(found === "campaign" ? body : { [found]: body, characters: body.character }, version);
  return { found, body };
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = Number(/position (\d+)/.exec(String(error))?.[1] ?? Number.NaN);
    if (text.trimStart().startsWith("```")) refuse("That file is in a code fence. Delete the lines of ``` around it.");
    if (!/^\s*(?:\{|\/[/*])/.test(text)) refuse("That file is not JSON: it does not start with “{”.");
    if (/end of JSON|Unterminated/.test(String(error)) || position >= text.trimEnd().length)
      refuse("That file is cut off: its JSON ends too soon.");
    const slip = slipIn(text);
    if (slip && !(position < slip.at))
      refuse(`That file is not valid JSON at line ${lineAt(text, slip.at)}: ${slip.cause}.`);
    const place = Number.isNaN(position) ? "" : ` at line ${lineAt(text, position)}`;
    return refuse(`That file is not valid JSON${place}. Look for a missing or stray comma or quote.`);
  }
}

export function writeJson(kind: Kind, body: object, indent: number = 2): Uint8Array {
  return new TextEncoder().encode(`${JSON.stringify({ ...headerOf(kind), ...body }, null, indent)}\n`);
}
