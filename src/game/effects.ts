/** Tribulations and one-off effects. */
import { withEffect } from "../rules/describe.js";
import { limits } from "../rules/limits.js";
import { choose, exactly, sameName } from "../rules/names.js";
import { refuse } from "../rules/refusal.js";
import type { Tribulation } from "../rules/tables.js";
import { findTrait } from "../rules/traits.js";
import { endTribulations, tribulationsOf } from "../rules/tribulations.js";
import { targets } from "./cast.js";
import { requireSheetEdits } from "./rights.js";
import { say, strong } from "./story.js";
import type { Table } from "./table.js";

interface Which {
  name: string;
  target?: string | undefined;
  as?: string | undefined;
}

interface EffectOptions extends Which {
  modifier?: number | undefined;
  trait?: string | undefined;
  rounds?: number | undefined;
  days?: number | undefined;
}

/** A tribulation's whole name brings what the campaign's table says of it, and typed options override that. */
function effectFrom(table: Table, { name, modifier, trait, rounds, days }: EffectOptions): Tribulation {
  if (trait !== undefined && modifier === undefined)
    refuse("Give a modifier to go with the trait, such as modifier:-1.");
  const effect = structuredClone(exactly(name, table.rules.tables.tribulations) ?? { name });
  const traits = trait === undefined ? undefined : [findTrait(trait, table.rules.sheet)];
  if (modifier !== undefined) effect.modifiers = modifier === 0 ? [] : [{ dice: modifier, traits }];
  return (rounds ?? days) === undefined ? effect : { ...effect, rounds, days };
}

export function addEffect(table: Table, options: EffectOptions): void {
  requireSheetEdits(table);
  for (const character of targets(table, options)) {
    const effect = effectFrom(table, options);
    const others = character.effects.filter((other) => JSON.stringify(other) !== JSON.stringify(effect));
    if (others.length >= limits.effects)
      refuse(`${character.name} has ${limits.effects} effects, the most there can be. /effect remove makes room.`);
    const again =
      exactly(effect.name, tribulationsOf(character, table.rules)) && " It was already there, and counts once.";
    character.effects = [...others, effect];
    const described = say`${character} gains ${strong(withEffect(effect, table.rules.sheet))}.${again}`;
    // The dice of an effect on an NPC are among its numbers.
    if (character.npc && !character.npc.hidden) table.tell(say`${character} gains ${strong(effect.name)}.`);
    table.tell(described, { readers: character.npc && [] });
  }
}

export function removeEffect(table: Table, options: Which): void {
  requireSheetEdits(table);
  const { rules } = table;
  const affected = targets(table, options);
  const borne = new Map(
    affected.flatMap((character) => tribulationsOf(character, rules)).map((one) => [one.name, one]),
  );
  const { name } = choose(options.name, [...borne.values()], "effect");
  for (const character of affected.filter((one) => exactly(name, tribulationsOf(one, rules)))) {
    // What an injury brought takes a Recovery roll, or a GM's word.
    const ended = endTribulations(
      character,
      rules,
      (one) => sameName(one.name, name) && (table.isGm || character.effects.includes(one)),
    );
    const lasts = exactly(name, tribulationsOf(character, rules));
    const cause = "it comes from an injury or from fear, and lasts until that is treated or passes";
    if (ended.length === 0 && affected.length === 1) refuse(`${name} cannot be removed: ${cause}.`);
    table.announce(
      lasts ? say`${character} still has ${strong(name)}: ${cause}.` : say`${character} no longer has ${strong(name)}.`,
    );
  }
}
