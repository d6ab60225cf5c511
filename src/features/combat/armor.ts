/** Armor. The best that is carried is worn. */

import type { Character, Item } from "../../model/character.js";
import type { ActiveAffliction } from "../../rules/effects.js";
import type { Ruleset } from "../../rules/ruleset.js";

export function armorOf({ items, npc }: Character): Pick<Item, "name" | "armor"> | undefined {
  const all = [...items, { name: "Armor", armor: npc?.armor ?? 0 }].filter(({ armor }) => armor > 0);
  return all.sort((a, b) => b.armor - a.armor)[0];
}

/** Under the `muse` defence it stops no damage, and changes rolls instead. */
export function wornArmor(character: Character, { defence }: Ruleset): ActiveAffliction[] {
  const worn = defence === "muse" && armorOf(character);
  if (!worn) return [];
  const modifiers = [
    { dice: worn.armor, traits: ["Endurance"] },
    { dice: -worn.armor, traits: ["Swiftness"] },
  ];
  return [{ name: worn.name, modifiers, innate: true }];
}
