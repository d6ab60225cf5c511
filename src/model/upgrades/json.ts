/** An upgrade reads JSON that no schema has checked. What it does not expect it leaves alone, for the schema to name. */

export type Json = Record<string, unknown>;

export const isJson = (value: unknown): value is Json =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The objects of a list, or the one object, or none. */
export const objectsIn = (value: unknown): Json[] => [value].flat().filter(isJson);

/** Takes a key away, and gives what it held. */
export function take(json: Json, key: string): unknown {
  const value = json[key];
  delete json[key];
  return value;
}

export function rename(json: Json, names: Record<string, string>): void {
  for (const [from, to] of Object.entries(names)) if (from in json) json[to] = take(json, from);
}
