/** Reading a rule line in one campaign. */

import type { Effect, Happening, Phrase } from "../model/effects.js";
import { isHappening, isLasting } from "../model/effects.js";
import { readLine } from "../rules/rule-line/read.js";
import type { Vocabulary } from "../rules/rule-line/vocabulary.js";
import { allTracksIn } from "../rules/tracks.js";
import type { Context } from "./context.js";
import { knownEncounters } from "./lookup.js";
import { knownTables } from "./random-tables.js";

/** `secrets` is for a line that only GMs will ever see. Any other would give a secret track away, and so cannot name one. */
export function vocabularyOf(ctx: Context, secrets: boolean = false): Vocabulary {
  const { rules } = ctx;
  return {
    sheet: rules.sheet,
    tracks: allTracksIn(rules, secrets && ctx.isGm),
    goals: knownEncounters(ctx).flatMap((one) => (secrets || !one.private ? one.goals : [])),
    tribulations: rules.tables.tribulations,
    tables: knownTables(ctx),
    harms: rules.tables.injuries.flatMap(({ harm }) => harm),
  };
}

export const readRuleLine = (ctx: Context, typed: string, owner: "ability" | "item", secrets?: boolean): Phrase[] =>
  readLine(typed, vocabularyOf(ctx, secrets), owner);

/** For a track's state. */
export const readEffects = (ctx: Context, typed: string, secrets?: boolean): Effect[] =>
  readLine(typed, vocabularyOf(ctx, secrets), "state").filter((one) => isHappening(one) || isLasting(one));

/** For what follows a call or a table's entry. */
export const readOutcome = (ctx: Context, typed: string, secrets?: boolean): Happening[] =>
  readLine(typed, vocabularyOf(ctx, secrets), "outcome").filter(isHappening);
