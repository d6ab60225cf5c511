/** Reading and writing Sixfold's JSON files. A fault is refused with its cause and its place. */
import { z } from "zod";
import { refuse } from "../rules/refusal.js";

export type Kind = "campaign" | "character" | "tables" | "proof";

/** Raise it when a file could hold something that older releases would lose. Every older version must still open. */
const VERSION = 1;
const DEEPEST = 16;

const homes: Record<Kind, string> = {
  campaign: "/campaign import",
  character: "/character import",
  tables: "/campaign tables",
  proof: "sixfold verify",
};

const headerSchema = z.looseObject({ format: z.string(), version: z.int().min(1) });

export function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return refuse("That file is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, “CSV UTF-8”) and try again.");
  }
}

export function headerOf(kind: Kind): { format: string; version: number } {
  return { format: `sixfold-${kind}`, version: VERSION };
}

/** Gives what the file holds beside its header. */
export function readJson(bytes: Uint8Array, kind: Kind, longestList: number): Record<string, unknown> {
  const text = decode(bytes);
  if (text.trim() === "") refuse("That file is empty.");
  requireSaneShape(text, longestList);
  const header = headerSchema.safeParse(parse(text));
  if (!header.success) refuse(`That is not a Sixfold ${kind} file: it has no format and version at the top.`);
  const { format, version, ...body } = header.data;
  if (format !== headerOf(kind).format) {
    const other = Object.entries(homes).find(([name]) => format === `sixfold-${name}`);
    refuse(
      other
        ? `That is a ${other[0]} file, not a ${kind} file. It goes to ${other[1]}.`
        : `That is not a Sixfold ${kind} file.`,
    );
  }
  if (version > VERSION)
    refuse(`That file is from a newer version of Sixfold (format ${version}). Ask your host to upgrade.`);
  return body;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = Number(/position (\d+)/.exec(String(error))?.[1] ?? Number.NaN);
    if (!text.trimStart().startsWith("{")) refuse("That file is not JSON: it does not start with “{”.");
    if (/end of JSON|Unterminated/.test(String(error)) || position >= text.trimEnd().length)
      refuse("That file is cut off: its JSON ends too soon.");
    const place = Number.isNaN(position)
      ? `: ${String(error)
          .replace(/^SyntaxError: /, "")
          .slice(0, 120)}`
      : ` at line ${text.slice(0, position).split("\n").length}`;
    return refuse(`That file is not valid JSON${place}. Look for a missing or stray comma or quote.`);
  }
}

/** One quick pass, so that neither the parser nor the schema ever meets a million brackets or list entries. */
function requireSaneShape(text: string, longestList: number): void {
  const commas: number[] = [];
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const letter = text[at];
    if (quoted) {
      if (letter === "\\") at++;
      else if (letter === '"') quoted = false;
    } else if (letter === '"') quoted = true;
    else if (letter === "{" || letter === "[") commas.push(0);
    else if (letter === "}" || letter === "]") commas.pop();
    else if (letter === "," && commas.length > 0) commas.push((commas.pop() ?? 0) + 1);
    if (commas.length > DEEPEST) refuse("That file is nested too deeply to be one of Sixfold's.");
    if ((commas.at(-1) ?? 0) > longestList) refuse(`That file has a list of more than ${longestList} entries.`);
  }
}

/** `place` is where `value` lies in the file. */
export function check<T>(schema: z.ZodType<T>, value: unknown, place: string = ""): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message } = { path: [], message: "" }] = result.error.issues;
  let inner = value;
  const steps = path.map((step) => {
    inner = inner && typeof inner === "object" ? Reflect.get(inner, step) : undefined;
    const name =
      typeof step === "number" && inner && typeof inner === "object" && "name" in inner
        ? ` “${String(inner.name).slice(0, 60)}”`
        : "";
    return typeof step === "number" ? `[${step}${name}]` : `.${String(step).slice(0, 60)}`;
  });
  return fault((place + steps.join("")).replace(/^\./, "") || "the top", message.slice(0, 300));
}

export function fault(place: string, cause: string): never {
  return refuse(`That file has a fault at ${place}: ${cause}. Nothing was changed.`);
}

export function writeJson(kind: Kind, body: object, indent: number = 2): Uint8Array {
  return new TextEncoder().encode(`${JSON.stringify({ ...headerOf(kind), ...body }, null, indent)}\n`);
}
