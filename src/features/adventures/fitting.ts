/** A ready-made hero, fitted to the game in play. What does not fit is kept in a plainer form, and said. */

import type { Context } from "../../engine/context.js";
import { vocabularyOf } from "../../engine/rule-lines.js";
import type { Ability } from "../../model/abilities.js";
import type { Hero } from "../../model/adventures.js";
import { limits } from "../../model/limits.js";
import { startOf } from "../../model/names.js";
import { type ByTrait, byTrait, eachTrait } from "../../rules/by-trait.js";
import { choose } from "../../rules/names.js";
import { attempted } from "../../rules/refusal.js";
import { parseOwnScores, parseScores, writeScores } from "../../rules/scores.js";
import { onSheet, printedSheets, type SheetKind } from "../../rules/traits.js";
import { readSpecials } from "../bestiary/specials.js";
import { described } from "../items/describing.js";
import { gearInLine } from "../items/item-lines.js";
import type { ItemDetails } from "../items/one-item.js";
import { pathsFor } from "../paths/lists.js";

export interface Fitted {
  scores: ByTrait;
  /** The scores were written for the standard sheet, and this game has another. */
  adapted: boolean;
  path: string | undefined;
  items: ItemDetails[];
  abilities: Ability[];
  /** Why a part could not be used as it is, by its text. */
  faults: Map<string, string>;
}

/** The score of someone who is neither good nor bad at it. Where a score rolls alone and starts at 0, that is one die. */
function ordinaryScore(trait: string, { tallies, skills, start }: SheetKind): number {
  if (tallies) return Math.max(1, start);
  return skills.has(trait) ? 0 : start;
}

/** Each score is as far from an ordinary one here as it was on the standard sheet. */
function adaptedScores(typed: string, sheet: SheetKind): ByTrait {
  const usual = printedSheets.traits;
  const unsaid = sheet.tallies ? usual.traits.map((trait): [string, number] => [trait, usual.start]) : [];
  const scores = [...unsaid, ...eachTrait(parseScores(typed, usual, usual.max))].flatMap(
    ([trait, score]): [string, number][] => {
      const own = onSheet(trait, sheet);
      if (!own || sheet.tallies?.has(own)) return [];
      const ordinary = ordinaryScore(own, sheet);
      return [[own, Math.max(Math.min(1, ordinary), Math.min(sheet.max, ordinary + score - usual.start))]];
    },
  );
  return byTrait([...new Map(scores)]);
}

function fitScores(typed: string, sheet: SheetKind): { scores: ByTrait; adapted: boolean; why?: string | undefined } {
  const { result, why } = attempted(() => parseOwnScores(typed, sheet));
  const adapted = result ? undefined : attempted(() => adaptedScores(typed, sheet)).result;
  return { scores: result ?? adapted ?? byTrait([]), adapted: !!adapted, why: adapted ? undefined : why };
}

/** As they were written, or else the best of those that the hero would have in this game. */
export function scoresInWords(typed: string, sheet: SheetKind): string {
  const { scores, adapted } = fitScores(typed, sheet);
  const good = eachTrait(scores).filter(([trait, score]) => score > ordinaryScore(trait, sheet));
  return adapted ? writeScores(byTrait(good.sort((a, b) => b[1] - a[1]))) : typed;
}

function asText(line: string): Ability {
  const [name = "", ...text] = line.split(":");
  const bare = startOf(name.replace(/\(.*/, "").trim()) || "Ability";
  return { name: bare, text: startOf(text.join(":").trim(), limits.abilityText) || undefined };
}

export function fitHero(ctx: Context, hero: Hero): Fitted {
  const { rules } = ctx;
  const faults = new Map<string, string>();
  const tried = <T>(typed: string, work: () => T): T | undefined => {
    const { result, why } = attempted(work);
    if (why) faults.set(typed, why);
    return result;
  };
  const { scores, adapted, why } = fitScores(hero.scores, rules.sheet);
  if (why) faults.set(hero.scores, why);
  const items = hero.gear.flatMap((line) =>
    (tried(line, () => gearInLine(line).items) ?? []).map((item) =>
      tried(line, () => described(ctx, {}, item)) ? item : { name: item.name, quantity: item.quantity },
    ),
  );
  // A hero's sheet is open to the table, so it names no secret track or table, even when a GM claims it.
  const words = { ...vocabularyOf(ctx), tables: ctx.records.randomTableListings().filter(({ hidden }) => !hidden) };
  const { path = "" } = rules.paths === "on" ? hero : {};
  return {
    scores,
    adapted,
    path: path ? tried(path, () => choose(path, pathsFor(rules), "Path").name) : undefined,
    items,
    abilities: hero.abilities.flatMap((line) => tried(line, () => readSpecials(line, words)) ?? asText(line)),
    faults,
  };
}
