/** A pack, as a file. */
import { type Pack, packSchema } from "../rules/pack.js";
import { requireDistinct } from "./exports.js";
import { check } from "./faults.js";
import { readJson, writeJson } from "./json.js";

/** A random table's entry, which indenting spreads over five lines. No text holds a bare line break, so none matches. */
const SPREAD_ENTRY = /\[\n +(\d+),\n +(\d+),\n +(".*")\n +\]/g;

export function writePack(pack: Pack): Uint8Array {
  const text = new TextDecoder().decode(writeJson("pack", pack));
  return new TextEncoder().encode(text.replace(SPREAD_ENTRY, "[$1, $2, $3]"));
}

export function readPack(bytes: Uint8Array): Pack {
  const pack = check(packSchema, readJson(bytes, "pack"));
  for (const list of ["tracks", "randomTables"] as const) requireDistinct(pack[list], list);
  return pack;
}
