import { z } from "zod";

const USES_BEFORE_COMPILING = 20;

export type Parser<T> = (input: unknown) => T;

/** A compiled schema is several times quicker, but compiling them all would add half a second to every start. */
export function parserOf<T>(schema: z.ZodType<T>): Parser<T> {
  let current = schema;
  let uses = 0;
  return (input) => {
    if (++uses === USES_BEFORE_COMPILING) current = z.compile(schema);
    return current.parse(input);
  };
}
