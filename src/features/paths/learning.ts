/** Gaining the Talents and Powers that are due, from the list or of one's own, and upgrading a Talent. */

import type { Context } from "../../engine/context.js";
import { fingerprint } from "../../engine/controls.js";
import { refuseAsSettled } from "../../engine/prompts.js";
import { requireSheetEdits } from "../../engine/rights.js";
import { readRuleLine } from "../../engine/rule-lines.js";
import type { Ability } from "../../model/abilities.js";
import { periods, ranges } from "../../model/abilities.js";
import type { Character } from "../../model/character.js";
import { limits } from "../../model/limits.js";
import { keyOf, nameSchema, tidy } from "../../model/names.js";
import { choose, chooseWord } from "../../rules/names.js";
import type { Kind } from "../../rules/paths.js";
import { abilitiesOfKind } from "../../rules/paths.js";
import { refuse } from "../../rules/refusal.js";
import { writeLine } from "../../rules/rule-line/write.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { onSheet } from "../../rules/traits.js";
import { counted } from "../../rules/words.js";
import { editAbility, grantAbility } from "../abilities/keeping.js";
import { examples } from "./lists.js";
import { choosing } from "./play.js";
import { examplesFor, owedOf, stepFor } from "./rule.js";

/** As they are typed in a form. */
type Typed = Partial<Record<"name" | "does" | "text" | "range" | "limit", string>>;

function learn(ctx: Context, character: Character, kind: Kind, ability: Ability): void {
  choosing(character).due[stepFor(kind)]--;
  grantAbility(ctx, character, ability);
}

export function learnExamples(ctx: Context, character: Character, kind: Kind, names: string[]): void {
  const owed = owedOf(character, kind);
  if (names.length > owed) refuse(`${character.name} has ${counted(owed, kind)} to choose. Pick no more than that.`);
  for (const name of names) learn(ctx, character, kind, choose(name, examplesFor(character, kind), kind));
}

const LIMIT =
  /^(?:(?<count>[1-9]\d{0,2}|once|twice) ?(?:uses?|times?|x)?)? ?(?:(?:per|an?|each|every) |\/ ?)?(?<per>[a-z]*)$/;

/** Reads `2 per day`, `once an encounter` or `3`. With nothing typed, there is no limit. */
function limitIn(typed: string = ""): Pick<Ability, "uses" | "per"> {
  if (["", "none"].includes(keyOf(typed))) return { uses: undefined, per: undefined };
  const { count = "once", per } =
    LIMIT.exec(keyOf(typed))?.groups ?? refuse(`I cannot read “${typed}” as a limit. Write it like: 1 per encounter.`);
  const uses = count === "once" ? 1 : count === "twice" ? 2 : Number(count);
  return { uses, per: per ? chooseWord(per, periods, "period") : undefined };
}

/** Under locked sheets a player gives only its name and its story, and a GM its rule. A Power with no rule rolls Power. */
export function learnOwn(ctx: Context, character: Character, kind: Kind, typed: Typed): void {
  const name = nameSchema.safeParse(typed.name).data ?? refuse(`Give it a name of up to ${limits.name} characters.`);
  if (typed.does?.trim()) requireSheetEdits(ctx);
  const usual = kind === "Power" && onSheet("Power", ctx.rules.sheet) ? "roll Power" : "";
  const does = readRuleLine(ctx, typed.does?.trim() || usual, "ability");
  learn(ctx, character, kind, {
    name,
    kind,
    text: tidy(typed.text ?? "") || undefined,
    does: does.length > 0 ? does : undefined,
    range: typed.range?.trim() ? chooseWord(typed.range, ranges, "range") : undefined,
    ...limitIn(typed.limit),
  });
}

export const requireTalent = (character: Character, mark: string): Ability =>
  abilitiesOfKind(character, "Talent").find(({ name }) => fingerprint(name) === mark) ?? refuseAsSettled();

export function upgradeTalent(ctx: Context, character: Character, mark: string, typed: Typed): void {
  const talent = requireTalent(character, mark);
  const { does = "", text = "" } = typed;
  const { uses, per } = limitIn(typed.limit);
  const isSameRule = writeLine(readRuleLine(ctx, does, "ability")) === writeLine(talent.does);
  if (isSameRule && tidy(text) === (talent.text ?? "") && uses === talent.uses && per === talent.per)
    refuse(`That leaves ${talent.name} as it is. Raise its bonus, loosen its limit, or widen its text.`);
  const { due } = choosing(character);
  due[due.upgrades > 0 ? "upgrades" : "talents"]--;
  editAbility(ctx, character, { ...talent, per }, { does, text: tidy(text), uses: uses ?? 0 });
}

/** The listed Talents and Powers, which anyone can be given by name where Paths are played. */
export const listedAbilities = ({ paths }: Ruleset): Ability[] =>
  paths === "on" ? Object.values(examples).flat() : [];

/** Outside a level, as for a foe. */
export function addListed(ctx: Context, characters: Character[], ability: Ability): void {
  requireSheetEdits(ctx);
  for (const character of characters) grantAbility(ctx, character, ability);
}
