/** Giving, choosing, curing and outlasting injuries. */

import { type Acting, ensureTargets } from "../../engine/actors.js";
import type { Context } from "../../engine/context.js";
import { onGaining } from "../../engine/effects.js";
import { hasRoomOnSheets, hasRoomToAsk } from "../../engine/limits.js";
import { findMany } from "../../engine/lookup.js";
import { answerer, ask, findPrompt, markAnswered, type PromptRef } from "../../engine/prompts.js";
import { requireGm } from "../../engine/rights.js";
import { type Character, whoIs } from "../../model/character.js";
import type { Injury } from "../../model/injuries.js";
import { bytesOf, limits } from "../../model/limits.js";
import { exactly, keyOf } from "../../model/names.js";
import type { RuleTables } from "../../model/rule-tables.js";
import { choose, chooseWord } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import { type Ruleset, requireOn } from "../../rules/ruleset.js";
import { listed, successes } from "../../rules/words.js";
import {
  type Hit,
  harmsOf,
  injuryName,
  injuryOf,
  isAt,
  mend,
  namedWound,
  possibleInjuries,
  type Wound,
  woundFrom,
} from "./rule.js";
import { NO_INJURY } from "./words.js";

export function findLocation({ tables }: Ruleset, typed: string | undefined): string | undefined {
  return typed && choose(typed, tables.locations, "location").name;
}

export function findHarm({ tables }: Ruleset, typed: string | undefined): string | undefined {
  return typed && chooseWord(typed, harmsOf(tables), "kind of harm");
}

/** What an attack that did physical damage leaves. An NPC is injured only when a GM says so. */
export function injureByAttack(ctx: Context, victim: Character, hit: Hit): void {
  const wound = ctx.rules.injuries === "on" && !victim.npc && woundFrom(hit, ctx.rules, ctx.diceFor(victim));
  if (wound) inflict(ctx, victim, wound);
}

export function giveInjury(ctx: Context, options: Acting & Hit & { target?: string; injury?: string }): void {
  const { rules } = ctx;
  requireOn(rules, "injuries");
  const [location, harm] = [findLocation(rules, options.location), findHarm(rules, options.harm)];
  const hit = { successes: options.successes, location, harm };
  const kind = options.injury === undefined ? undefined : choose(options.injury, rules.tables.injuries, "injury");
  if (kind && hit.successes < kind.needs) refuse(`${kind.name} needs at least ${successes(kind.needs)}.`);
  if (kind && location !== undefined && !isAt(kind, location))
    refuse(`${kind.name} can only be on the ${listed(kind.locations ?? [], "or")}.`);
  for (const character of ensureTargets(ctx, options)) {
    const dice = ctx.diceFor(character);
    const wound = kind ? namedWound(kind, hit, rules, dice) : woundFrom(hit, rules, dice);
    if (wound) inflict(ctx, character, wound);
    else ctx.emit({ type: "uninjured", who: whoIs(character), successes: hit.successes }, ctx.audienceAbout(character));
  }
}

function inflict(ctx: Context, character: Character, wound: Wound): void {
  const { successes, location, face, injury, choice = false } = wound;
  if (injury) {
    keepIfRoom(ctx, character, injury, face);
    return;
  }
  const [who, audience] = [whoIs(character), ctx.audienceAbout(character)];
  ctx.emit({ type: "struck", who, location, face, choice }, audience);
  if (!choice) return;
  if (character.injuries.length < limits.injuries && hasRoomToAsk(ctx.records, "injury"))
    ask(ctx, [character], { kind: "injury", successes, location });
  else ctx.emit({ type: "injury-denied", who }, audience);
}

/** Dice may have fallen, so a limit cannot refuse an injury. It leaves it off the sheet, and says so. */
function keepIfRoom(ctx: Context, character: Character, injury: Injury, face?: number): void {
  const [who, audience] = [whoIs(character), ctx.audienceAbout(character)];
  const injuries = [...character.injuries, injury];
  const fits =
    injuries.length <= limits.injuries &&
    bytesOf({ ...character, injuries }) <= limits.documentBytes &&
    hasRoomOnSheets(ctx.records, bytesOf(injury));
  ctx.emit(fits ? { type: "injured", who, injury, face } : { type: "injury-denied", who }, audience);
  if (!fits) return;
  character.injuries = injuries;
  onGaining(ctx, character, injury);
}

export function chooseInjury(here: Context, ref: PromptRef, name: string): void {
  const { ctx, prompt } = findPrompt(here, ref, "injury");
  const { tables } = ctx.rules;
  const character = answerer(ctx, prompt);
  const [who, audience] = [whoIs(character), ctx.audienceAbout(character)];
  markAnswered(ctx, prompt, [character]);
  if (name === NO_INJURY) {
    ctx.emit({ type: "uninjured", who }, audience);
    return;
  }
  requireOn(ctx.rules, "injuries");
  const kind = choose(name, possibleInjuries(prompt.successes, prompt.location, tables), "injury");
  const injury = injuryOf(kind, prompt.location, prompt.successes, tables);
  // Its days run from the blow, however late it is chosen.
  injury.days -= Math.max(0, ctx.day - prompt.day);
  if (injury.days > 0) keepIfRoom(ctx, character, injury);
  else ctx.emit({ type: "injury-outlived", who, name: injury.name }, audience);
}

export function cure(ctx: Context, options: { target: string; injury: string }): void {
  requireGm(ctx, "cure an injury");
  requireOn(ctx.rules, "injuries");
  for (const character of findMany(ctx, options.target)) {
    if (character.injuries.length === 0) refuse(`${character.name} has no injuries.`);
    // Of two alike, the one with longer to run is cured.
    const alike = new Map(
      character.injuries.toSorted((a, b) => a.days - b.days).map((one) => [keyOf(injuryName(one)), one]),
    );
    const named = [...alike.values()].map((injury) => ({ name: injuryName(injury), injury }));
    const { injury } = choose(options.injury, named, "injury");
    character.injuries = character.injuries.filter((other) => other !== injury);
    const { name, location } = injury;
    ctx.emit({ type: "injury-cured", who: whoIs(character), name, location }, ctx.audienceAbout(character));
  }
}

/** Days pass for injuries even while they are switched off, but nothing is said of them then. */
export function daysPass(ctx: Context, days: number): void {
  for (const character of ctx.records.charactersWithAny("injuries")) {
    const healed = mend(character, days).map(({ name }) => name);
    const left = character.retired ? [] : character.injuries;
    if (ctx.rules.injuries === "on" && healed.length + left.length > 0)
      ctx.emit({ type: "injuries-mended", who: whoIs(character), healed, left }, ctx.audienceForNumbers(character));
  }
}

export function tablesChanged({ records, rules: { tables } }: Context, before: RuleTables): void {
  for (const character of records.charactersWithAny("injuries"))
    character.injuries = character.injuries.map((injury) => {
      const { name = "" } = injury.tribulation ?? {};
      if (!exactly(name, tables.tribulations))
        injury.tribulation &&= exactly(name, before.tribulations) ?? injury.tribulation;
      const kind = exactly(injury.name, tables.injuries);
      if (!kind) return injury;
      const fresh = { ...injuryOf(kind, injury.location, 0, tables), days: injury.days };
      return { ...fresh, tribulation: injury.tribulation && (fresh.tribulation ?? injury.tribulation) };
    });
}
