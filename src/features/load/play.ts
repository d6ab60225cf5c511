import type { Context } from "../../engine/context.js";
import { type Character, whoIs } from "../../model/character.js";
import { loadOf } from "./rule.js";

/** Shows the load, after a change to what is carried. */
export function weigh(ctx: Context, character: Character): void {
  const load = loadOf(character, ctx.rules);
  if (load) ctx.emit({ type: "load-weighed", who: whoIs(character), load });
}

/** Makes a change of scores, and shows the load if that moved the limit of someone who carries anything. */
export function reweighing(ctx: Context, character: Character, change: () => void): void {
  const limit = loadOf(character, ctx.rules)?.limit;
  change();
  if (character.items.length > 0 && loadOf(character, ctx.rules)?.limit !== limit) weigh(ctx, character);
}
