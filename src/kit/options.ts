/** A command's options. Each is the schema that types and checks its value, and carries what Discord must be told. */
import { z } from "zod";
import { BadInput, Upload, type Values } from "./interaction.js";
import type { Suggestion } from "./message.js";

/** Gives every candidate. The runner keeps the ones that fit what has been typed. */
export type Suggest<Context> = (context: Context, typed: string, others: Values) => (string | Suggestion)[];

export interface Spec<Context> {
  kind: "text" | "integer" | "boolean" | "member" | "role" | "channel" | "file";
  description: string;
  required?: boolean;
  /** For an integer, the names of 0, 1, 2 and so on. */
  choices?: readonly string[];
  /** An integer's range, or a text's length. */
  min?: number;
  max?: number;
  suggest?: Suggest<Context> | undefined;
}

export type Option<Context, Value> = z.ZodOptional<z.ZodType<Value>> & { spec: Spec<Context> };
export type Options<Context> = Record<string, z.ZodType & { spec: Spec<Context> }>;
export type ValuesOf<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

function option<Context, Value>(schema: z.ZodType<Value>, spec: Spec<Context>): Option<Context, Value> {
  return Object.assign(schema.optional(), { spec });
}

export function required<Context, Value>(optional: Option<Context, Value>): z.ZodType<Value> & { spec: Spec<Context> } {
  return Object.assign(optional.unwrap().clone(), { spec: { ...optional.spec, required: true } });
}

export function text<Context = unknown>(
  description: string,
  max: number,
  suggest?: Suggest<Context>,
): Option<Context, string> {
  return option(textSchema(oneLine, max), { kind: "text", description, max, suggest });
}

/** Text that keeps the line breaks which a form can give it. */
export function lines<Context = unknown>(
  description: string,
  max: number,
  suggest?: Suggest<Context>,
): Option<Context, string> {
  const tidy = (typed: string): string =>
    typed
      .split(/\r\n?|\n/)
      .map(oneLine)
      .join("\n")
      .trim();
  return option(textSchema(tidy, max), { kind: "text", description, max, suggest });
}

const oneLine = (typed: string): string => typed.replace(/[\s\p{Cc}]+/gu, " ").trim();

function textSchema(tidy: (typed: string) => string, max: number): z.ZodType<string> {
  return z
    .string("must be text")
    .overwrite(tidy)
    .min(1, "is empty")
    .refine((typed) => [...typed].length <= max, `can be at most ${max} characters long`);
}

export function choice<const Word extends string>(
  description: string,
  choices: readonly Word[],
): Option<unknown, Word> {
  const error = `must be one of: ${choices.join(", ")}`;
  const word = z.string(error).overwrite((typed) => typed.trim().toLowerCase().replace(/\s+/g, "-"));
  return option(word.pipe(z.literal(choices, error)), { kind: "text", description, choices });
}

export function integer<Context = unknown>(
  description: string,
  min: number,
  max: number,
  suggest?: Suggest<Context>,
): Option<Context, number> {
  const error = `must be a whole number from ${min} to ${max}`.replace(/-(?=\d)/g, "−");
  return option(z.int(error).min(min, error).max(max, error), { kind: "integer", description, min, max, suggest });
}

/** A number from 0 up, which is chosen by its name. */
export function namedInteger(description: string, choices: readonly string[]): Option<unknown, number> {
  const max = choices.length - 1;
  const error = `must be one of: ${choices.join(", ")}, or a whole number from 0 to ${max}`;
  return option(z.int(error).min(0, error).max(max, error), { kind: "integer", description, min: 0, max, choices });
}

export function boolean(description: string): Option<unknown, boolean> {
  return option(z.boolean("must be true or false"), { kind: "boolean", description });
}

const snowflake = z.string().regex(/^\d{1,20}$/);

export function member(description: string): Option<unknown, string> {
  return option(snowflake, { kind: "member", description });
}

export function role(description: string): Option<unknown, string> {
  return option(snowflake, { kind: "role", description });
}

/** The value is the channel's lineage: its id, then its category's. */
export function channel(description: string): Option<unknown, [string, ...string[]]> {
  return option(z.tuple([snowflake], snowflake), { kind: "channel", description });
}

export function file(description: string): Option<unknown, Upload> {
  return option(z.instanceof(Upload), { kind: "file", description });
}

export class BadOption extends BadInput {
  constructor(
    readonly option: string,
    readonly fault: string,
  ) {
    super(`The ${option} option ${fault}.`);
  }
}

/** Discord's client checks options too, but only the client: anything can arrive. */
export function readValues<Shape extends z.ZodRawShape>(schema: z.ZodObject<Shape>, values: Values): ValuesOf<Shape> {
  const result = schema.safeParse(values);
  if (result.success) return result.data;
  const name = String(result.error.issues[0]?.path[0]);
  throw new BadOption(name, values[name] === undefined ? "is needed" : `${result.error.issues[0]?.message}`);
}
