/** Holding what a file says against a schema. Its first fault is refused with its cause and its place. */

import { z } from "zod";
import { bytesOf, sizeInWords } from "../model/limits.js";
import { keyOf, type Named, sameName, startOf } from "../model/names.js";
import { refuse } from "../rules/refusal.js";
import { causeOf, nothingCalled } from "./causes.js";

const IN_WORDS = { error: causeOf };

interface Fault {
  path: PropertyKey[];
  message: string;
}

/** `place` is where `value` lies in the file. */
export function check<T>(schema: z.ZodType<T>, value: unknown, place: string = ""): T {
  const early = faultInLists(schema, value);
  if (early) return refuseFault(early, value, place);
  const { success, data, error } = schema.safeParse(value, IN_WORDS);
  return success ? data : refuseFault(error.issues[0] ?? { path: [], message: error.message }, value, place);
}

export function fault(place: string, cause: string): never {
  return refuse(`That file has a fault at ${place}: ${cause}. Nothing was changed.`);
}

/**
 * A schema gathers every fault before it gives any, and a list can hold millions. So lists are tried an entry at a time.
 * It would also drop a key that it does not know, with all that is under it, so that is a fault here.
 */
function faultInLists(schema: z.core.$ZodType, value: unknown): Fault | undefined {
  if (!isObject(value)) return undefined;
  if (
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodLazy ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault
  )
    return faultInLists(schema.unwrap(), value);
  if (schema instanceof z.ZodPipe) return faultInLists(schema.in, value);
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const key = schema.def.discriminator;
    const kind = schema.options.find((one) => one instanceof z.ZodObject && z.validate(one.shape[key], value[key]));
    return kind && faultInLists(kind, value);
  }
  if (schema instanceof z.ZodUnion) {
    const faults = schema.options.filter((one) => z.validate(one, value)).map((one) => faultInLists(one, value));
    return faults.includes(undefined) ? undefined : faults[0];
  }
  if (schema instanceof z.ZodArray && Array.isArray(value)) return faultInEntries(schema, value);
  if (schema instanceof z.ZodRecord) return faultInParts(value, () => schema.valueType);
  if (schema instanceof z.ZodTuple) return faultInParts(value, (at) => schema.def.items[Number(at)]);
  if (!(schema instanceof z.ZodObject) || Array.isArray(value)) return undefined;
  const stray = Object.keys(value).find((key) => !Object.hasOwn(schema.shape, key));
  const takesAny = schema.def.catchall instanceof z.ZodUnknown;
  if (stray === undefined || takesAny) return faultInParts(value, (key) => schema.shape[key]);
  const meant = Object.keys(schema.shape).find((one) => sameName(one, stray) && !(one in value));
  return meant
    ? { path: [stray], message: `it must be spelt “${meant}”` }
    : { path: [], message: nothingCalled([stray]) };
}

function faultInParts(
  value: Record<string, unknown>,
  schemaOf: (key: string) => z.core.$ZodType | undefined,
): Fault | undefined {
  for (const key of Object.keys(value)) {
    const schema = schemaOf(key);
    const found = schema && faultInLists(schema, value[key]);
    if (found) return within(key, found);
  }
  return undefined;
}

function faultInEntries({ def, element }: z.ZodArray, entries: unknown[]): Fault | undefined {
  const most = def.checks?.find((one) => one instanceof z.core.$ZodCheckMaxLength)?._zod.def.maximum ?? Infinity;
  if (entries.length > most) return { path: [], message: `it has more than ${most} entries` };
  for (let at = 0; at < entries.length; at++) {
    const found = faultInLists(element, entries[at]) ?? z.safeParse(element, entries[at], IN_WORDS).error?.issues[0];
    if (found) return within(at, found);
  }
  return undefined;
}

const isObject = (value: unknown): value is Record<PropertyKey, unknown> => typeof value === "object" && value !== null;

const within = (step: PropertyKey, { path, message }: Fault): Fault => ({ path: [step, ...path], message });

function refuseFault({ path, message }: Fault, value: unknown, place: string): never {
  let inner = value;
  const steps = path.map((step) => {
    inner = isObject(inner) ? inner[step] : undefined;
    if (typeof step !== "number") return `.${startOf(String(step))}`;
    return isObject(inner) && typeof inner.name === "string" ? `[${step} “${startOf(inner.name)}”]` : `[${step}]`;
  });
  return fault((place + steps.join("")).replace(/^\./, "") || "the top", startOf(message, 300));
}

export function requireDistinct(all: Named[], place: string): void {
  const seen = new Set<string>();
  for (const { name } of all) {
    if (seen.has(keyOf(name))) fault(place, `“${name}” is there twice`);
    seen.add(keyOf(name));
  }
}

export function requireBytes(value: unknown, most: number, place: string): void {
  if (bytesOf(value) > most) fault(place, `it takes more than ${sizeInWords(most)}`);
}
