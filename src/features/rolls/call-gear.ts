/** Answering a call with an item, picked from a private menu. */

import type { Context } from "../../engine/context.js";
import { MOST_OFFERED } from "../../engine/controls.js";
import { answerers, awaited, findPrompt, type PromptRef } from "../../engine/prompts.js";
import type { Character, Item } from "../../model/character.js";
import { startOf } from "../../model/names.js";
import { type Call, traitsOf } from "../../model/rolls.js";
import { refuse } from "../../rules/refusal.js";
import { rollCalled } from "./calling.js";
import { closeFor } from "./calls.js";

export interface GearChoice {
  /** What a menu's entry carries. */
  key: string;
  character: Character;
  item: Item;
  /** Where the call offers several traits, the one to roll, and its place among them. */
  trait?: string;
  choice?: number;
}

export const helpsRolls = ({ bonus }: Item): boolean => bonus > 0;

/** The place tells items apart, and the start of the name shows that the list has not shifted. A whole name may not fit. */
const keyFor = ({ id }: Character, { name }: Item, at: number): string => `${id} ${at} ${startOf(name, 40).trim()}`;

/** What those that the member answers for could bring, the best first. A GM may answer for any of them. */
function choicesIn(ctx: Context, call: Call): GearChoice[] {
  return (ctx.isGm ? awaited(ctx, call) : answerers(ctx, call, false))
    .flatMap((character) => character.items.map((item, at) => ({ key: keyFor(character, item, at), character, item })))
    .filter(({ item }) => helpsRolls(item))
    .sort((a, b) => b.item.bonus - a.item.bonus)
    .flatMap((one): GearChoice[] =>
      call.or ? traitsOf(call).map((trait, choice) => ({ ...one, key: `${choice} ${one.key}`, trait, choice })) : [one],
    );
}

export function gearForCall(here: Context, ref: PromptRef): GearChoice[] {
  const { ctx, prompt } = findPrompt(here, ref, "call");
  const choices = choicesIn(ctx, prompt).slice(0, MOST_OFFERED);
  return choices.length > 0 ? choices : refuse("You carry nothing that adds dice. Press Roll.");
}

export function answerWithGear(here: Context, ref: PromptRef, key: string): void {
  const { ctx, prompt } = findPrompt(here, ref, "call");
  const { character, item, choice } =
    choicesIn(ctx, prompt).find((one) => one.key === key) ??
    refuse("That item is gone, or its carrier has already rolled.");
  rollCalled(ctx, character, prompt, choice, [item.name]);
  closeFor(ctx, prompt, [character]);
}
