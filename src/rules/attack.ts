/** How an attack is defended, and what it does when it lands. */
import { z } from "zod";
import type { Dice } from "./chance.js";
import type { Character, Defence } from "./character.js";
import { type Harm, takeDamage } from "./health.js";
import { type Wound, wound } from "./injuries.js";
import { loadBarring } from "./load.js";
import { nameSchema } from "./names.js";
import type { Ruleset } from "./settings.js";
import { trackSchema } from "./tables.js";

/** The kind of an attack, apart from who makes it and its dice. */
export const strikeSchema = z.object({
  track: trackSchema,
  harm: nameSchema.optional(),
  location: nameSchema.optional(),
  ranged: z.boolean().optional(),
});

export type Strike = z.infer<typeof strikeSchema>;
export type RolledDefence = Exclude<Defence, "take-it">;

export const defenceNames: Record<Defence, string> = {
  dodge: "Dodge",
  counter: "Counter",
  resist: "Resist",
  "take-it": "Take it",
};

export function standingDefenceName(defence: Character["standingDefence"]): string {
  if (defence === "ask") return "none, so the player is asked";
  return defence === "best" ? "the best one allowed" : defenceNames[defence];
}

export const defenceTraits: Record<RolledDefence, string> = {
  dodge: "Swiftness",
  counter: "Might",
  resist: "Endurance",
};

/** The defences that answer this kind of attack, each with what bars it, if anything does. */
export function defencesAgainst(
  defender: Character,
  strike: Strike,
  rules: Ruleset,
): { defence: RolledDefence; barredBy?: string | undefined }[] {
  if (strike.track === "psychological") return [{ defence: "resist" }];
  return [
    { defence: "dodge", barredBy: loadBarring(defender, "dodge", rules) },
    { defence: "counter", barredBy: strike.ranged ? "the attack is ranged" : loadBarring(defender, "counter", rules) },
  ];
}

export interface Hit {
  /** The damage that armour stopped. */
  armor: number;
  harm?: Harm | undefined;
  wound?: Wound | undefined;
}

/** `margin` is what got through, and sets the damage. `successes` is the whole roll, and sets the injury. */
export function landHit(
  victim: Character,
  strike: Strike,
  { successes, margin }: { successes: number; margin: number },
  rules: Ruleset,
  dice: Dice,
): Hit {
  const physical = strike.track === "physical";
  const armor = physical ? Math.min(margin, Math.max(0, ...victim.items.map((item) => item.armor))) : 0;
  if (margin <= armor) return { armor };
  const harm = takeDamage(victim, margin - armor, strike.track, rules, dice);
  const injures = physical && rules.injuries === "on" && !victim.npc;
  return { armor, harm, wound: injures ? wound(victim, { ...strike, successes }, rules, dice) : undefined };
}
