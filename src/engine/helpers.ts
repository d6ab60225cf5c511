/** Who can help with a roll. Each helper adds a die. */

import { type Character, whoIs } from "../model/character.js";
import type { Who } from "../model/facts.js";
import { limits } from "../model/limits.js";
import { isDown } from "../rules/health.js";
import { refuse } from "../rules/refusal.js";
import type { Context } from "./context.js";
import { castInPlay, findOne, namesListed, npcsInPlay } from "./lookup.js";

/** What keeps a character from helping anyone, if anything does. */
export function hindranceOf({ rules }: Context, helper: Character): string | undefined {
  if (helper.retired) return "has retired";
  if (helper.away) return "is away";
  // The roll names its helpers to the table.
  if (helper.npc?.hidden) return "is hidden";
  return isDown(helper, rules) ? "is down" : undefined;
}

export function requireFewHelpers(count: number): void {
  if (count > limits.helpers) refuse(`A roll can have at most ${limits.helpers} helpers.`);
}

/** Someone who is named twice helps once. */
export function findHelpers(ctx: Context, roller: Character | undefined, typed: string | undefined): Who[] | undefined {
  if (typed === undefined) return undefined;
  const names = namesListed(typed, [...castInPlay(ctx), ...npcsInPlay(ctx)]);
  const helpers = [...new Set(names.map((name) => findOne(ctx, name)))];
  if (helpers.length === 0) refuse("Name the characters who help, with commas between.");
  requireFewHelpers(helpers.length);
  for (const helper of helpers) {
    if (helper.id === roller?.id) refuse(`${helper.name} is the one who rolls. Name only the others who help.`);
    if (helper.npc && !ctx.isGm) refuse(`Only a GM can have ${helper.name} help. Leave them out, or ask a GM to roll.`);
    const hindrance = hindranceOf(ctx, helper);
    if (hindrance) refuse(`${helper.name} ${hindrance}, and cannot help. Leave them out.`);
  }
  return helpers.map(whoIs);
}
