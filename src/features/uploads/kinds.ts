/** Telling what an uploaded file holds. */

import { decode, jsonKinds, type Kind } from "../../files/json.js";

/** What people write themselves, as text, Markdown or a spreadsheet. */
export const writtenKinds = ["adventure", "random-tables", "foes", "gear"] as const;
export type WrittenKind = (typeof writtenKinds)[number];
export type FileKind = Kind | WrittenKind;

const HEADER = /"format"\s*:\s*"sixfold-([a-z]+)"/;
const SIGNS_LOOKED_FOR_IN = 64 * 1024;

/** What only a file of that kind is likely to have. */
const SIGNS: [WrittenKind, RegExp][] = [
  ["random-tables", /^[|"]?\s?\d?d(?:\d+|%)\b|^[|"]?\s?\d+ ?[-–] ?\d+\b|"results"\s*:/im],
  [
    "foes",
    /\b(?:pool|health|hp|danger)\b[^\n]{0,80}\b(?:health|hp|armou?r)\b|\bname\W{1,5}(?:pool|health|hp|danger)\b/i,
  ],
  ["gear", /^[|"]?\s?(?:item|gear|qty|quantity)\b[^\n]{0,3}[,;\t|]|[,;\t|]\W{0,2}(?:qty|quantity)\b/im],
];

/** An adventure may hold tables, foes and gear, so its own signs come first. */
const SCENE = /^\W{0,4}(?:Check|Foes|Loot|Handout|Next)\W{0,2}:/m;
const READ_ALOUD = /^#{1,3} .*\s{1,6}> /m;

/** Gives nothing where it could be more than one kind. */
export function readKind(bytes: Uint8Array, name: string): FileKind | undefined {
  // Some readers of text take other encodings, but none of JSON does.
  const text = /\.json$/i.test(name) ? decode(bytes) : new TextDecoder().decode(bytes);
  const [, named] = HEADER.exec(text) ?? [];
  const own = jsonKinds.find((kind) => kind === named);
  if (own) return own;
  const start = text.slice(0, SIGNS_LOOKED_FOR_IN);
  if (SCENE.test(start) || READ_ALOUD.test(start)) return "adventure";
  const likely = SIGNS.filter(([, sign]) => sign.test(start));
  const isProse = (start.match(/^#{1,6} /gm) ?? []).length > 1 && /^[^|#\n].{200}/m.test(start);
  return likely.length === 1 && !isProse ? likely[0]?.[0] : undefined;
}

export const isWritten = (kind: FileKind): boolean => writtenKinds.some((one) => one === kind);
