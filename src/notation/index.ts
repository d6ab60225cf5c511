/** Ordinary dice notation, such as `2d8+1`. Its library takes a second to load, so it lives in a worker thread. */
import { Background } from "../kit/background.js";
import { LIMITS } from "./limits.js";
import { tidy } from "./spelling.js";
import type { DiceSource, NotationJob, NotationResult } from "./types.js";

export { LIMITS } from "./limits.js";
export type { DiceSource, Draw, NotationResult, NotationRoll } from "./types.js";

/** The limits bound a roll. This only catches a worker that hangs, and leaves a slow machine time to load. */
const TIMEOUT_MS = 60_000;

const roller = new Background<NotationJob, NotationResult>("notation/worker.js", TIMEOUT_MS, {
  maxOldGenerationSizeMb: 256,
});

/** The same notation and source always give the same result. Rejects only if the worker itself fails. */
export async function rollNotation(notation: string, source: DiceSource): Promise<NotationResult> {
  if (notation.length > LIMITS.characters) {
    return { refusal: `That notation is too long. Keep it to ${LIMITS.characters} characters.` };
  }
  return roller.run({ notation: tidy(notation), source });
}
