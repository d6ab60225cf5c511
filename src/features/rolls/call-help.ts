/** Help on a call: a character gives one die, once, to another who has yet to roll. */

import { maySee } from "../../engine/audience.js";
import type { Context } from "../../engine/context.js";
import { MOST_OFFERED } from "../../engine/controls.js";
import { hindranceOf, requireFewHelpers } from "../../engine/helpers.js";
import { castInPlay, party, requireCharacter } from "../../engine/lookup.js";
import { awaited, findPrompt, type PromptRef } from "../../engine/prompts.js";
import { plays } from "../../engine/rights.js";
import { type Character, whoIs } from "../../model/character.js";
import { placeOf } from "../../model/encounter.js";
import type { Who } from "../../model/facts.js";
import type { Call } from "../../model/rolls.js";
import { refuse } from "../../rules/refusal.js";

export interface HelpChoice {
  /** What a menu's entry carries. */
  key: string;
  helper: Character;
  roller: Character;
}

function whyNot(ctx: Context, call: Call, helper: Character): string | undefined {
  if (call.helps?.some(({ by }) => by === helper.id)) return "has already helped on this call";
  if (ctx.encounter?.private && !placeOf(ctx.encounter, helper.id)) return "is not in this encounter";
  if (call.waitingOn.every((id) => id === helper.id)) return "is the only one left to roll";
  return hindranceOf(ctx, helper);
}

/** Whether a call is worth a Help button. It reads only as many sheets as it takes to find a helper. */
export const canBeHelped = (ctx: Context, call: Call): boolean =>
  castInPlay(ctx).some(({ id }) => {
    const character = requireCharacter(ctx, id);
    return !character.outsideParty && !whyNot(ctx, call, character);
  });

/** A player's active character and any that they have borrowed. A GM may choose any of the party. */
function helpersFor(ctx: Context): Character[] {
  if (ctx.isGm) return party(ctx);
  const active = ctx.records.activeCharacter(ctx.member.id);
  return castInPlay(ctx)
    .filter((one) => one.id === active?.id || (plays(ctx, one) && one.playerId !== ctx.member.id))
    .map(({ id }) => requireCharacter(ctx, id));
}

function choicesIn(ctx: Context, call: Call): HelpChoice[] {
  const helpers = helpersFor(ctx);
  const [first = refuse("You have no character to help with. /character create makes one.")] = helpers;
  const able = helpers.filter((helper) => !whyNot(ctx, call, helper));
  if (able.length === 0) refuse(`${first.name} ${whyNot(ctx, call, first)}, and cannot help.`);
  const rollers = awaited(ctx, call).filter((one) => maySee(one, ctx.viewer));
  return able
    .slice(0, MOST_OFFERED)
    .flatMap((helper) => rollers.map((roller) => ({ key: `${helper.id} ${roller.id}`, helper, roller })))
    .filter(({ helper, roller }) => helper !== roller);
}

/** Helps at once where there is one way to. Otherwise it gives the ways, for the member to pick one's `key`. */
export function help(here: Context, ref: PromptRef, key?: string): HelpChoice[] | undefined {
  const { ctx, prompt: call } = findPrompt(here, ref, "call");
  const choices = choicesIn(ctx, call);
  if (key === undefined && choices.length > 1) return choices.slice(0, MOST_OFFERED);
  const { helper, roller } =
    choices.find((choice) => choice.key === (key ?? choice.key)) ??
    refuse("They have already rolled, or that character can no longer help. Press Help again.");
  requireFewHelpers(helpersOf(ctx, call, roller).length + 1);
  call.helps = [...(call.helps ?? []), { by: helper.id, to: roller.id }];
  ctx.emit({ type: "helped", who: whoIs(helper), whom: whoIs(roller) });
  return undefined;
}

/** Those who pressed Help, and are still able when the dice fall. */
export function helpersOf(ctx: Context, { helps = [] }: Call, roller: Character): Who[] {
  return helps
    .flatMap(({ by, to }) => (to === roller.id && ctx.records.characters.get(by)) || [])
    .filter((helper) => !hindranceOf(ctx, helper))
    .map(whoIs);
}
