/** What a failure brings, once it can no longer be pushed. */

import type { Context } from "../../engine/context.js";
import { landStakes } from "../../engine/things.js";
import { type Character, whoIs } from "../../model/character.js";
import type { Prompts } from "../../model/prompts.js";
import { followRoll } from "../rolls/call-results.js";

type Offer = Prompts["overexert"];

export function landForfeit(ctx: Context, roller: Character, offer: Offer, successes: number): void {
  const { forfeit, secret, trait } = offer;
  if (!forfeit) return;
  const targets = ctx.records.characters.getAll(forfeit.targetIds);
  followRoll(ctx, roller, secret, () => landStakes(ctx, roller, targets, forfeit.effects, { successes, trait }));
}

export function letStand(ctx: Context, roller: Character, offer: Offer): void {
  followRoll(ctx, roller, offer.secret, () =>
    ctx.emit({ type: "failure-stood", who: whoIs(roller), trait: offer.trait }),
  );
  landForfeit(ctx, roller, offer, offer.successes);
}
