/** The Actions of a turn. A player who has none left is refused, and a GM may go on. */

import type { Context } from "../../../engine/context.js";
import type { Character } from "../../../model/character.js";
import { placeOf, turnOf } from "../../../model/encounter.js";
import { actionsEach } from "../../../rules/actions.js";
import type { ActiveAffliction } from "../../../rules/effects.js";
import { refuse } from "../../../rules/refusal.js";
import { counted } from "../../../rules/words.js";
import { hasAidOpen, setAid } from "../../bonds/rule.js";
import type { ReadFight } from "../encounters/combatants.js";
import { inInitiative } from "../encounters/finding.js";
import { suffer } from "../suffering.js";

/** Gives nothing out of their turn. */
export function actionsInTurn({ encounter, rules }: ReadFight, character: Character): number | undefined {
  if (!turnOf(encounter).includes(character.id)) return undefined;
  return Math.max(0, actionsEach(character, rules) - (placeOf(encounter, character.id)?.acted ?? 0));
}

/** A Bond's aid is one more. */
export function requireActions(ctx: Context, character: Character, wanted: number = 1): void {
  const fight = inInitiative(ctx);
  const left = fight && !ctx.isGm ? actionsInTurn(fight, character) : undefined;
  if (left === undefined || left + +hasAidOpen(ctx, character.id) >= wanted) return;
  refuse(
    left === 0
      ? `${character.name} has no Action left this turn. Press End turn, or ask a GM to act for them.`
      : `${character.name} has ${counted(left, "Action")} left, and that takes ${wanted}.`,
  );
}

/** Does `work`, and counts it if it is done in an initiative fight. */
export function asAction(
  ctx: Context,
  character: Character,
  work: () => void,
  stops?: (one: ActiveAffliction) => boolean,
): void {
  const fight = inInitiative(ctx);
  const [place, left] = fight?.encounter.begun
    ? [placeOf(fight.encounter, character.id), actionsInTurn(fight, character)]
    : [];
  if (fight && left === 0 && hasAidOpen(ctx, character.id)) setAid(fight.encounter, character.id, "spent");
  if (place && left) place.acted = (place.acted ?? 0) + 1;
  work();
  if (place) suffer(ctx, character, "each-action", stops);
}
