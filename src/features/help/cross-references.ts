/** How help gets from one word to another. */

/** Words that people look a rule up by. */
export const SYNONYMS: Record<string, string[]> = {
  abilities: ["rule line", "rule lines"],
  bonds: ["bond"],
  encounters: ["fight", "fights", "combat"],
  encumbrance: ["load"],
  levels: ["xp"],
  nemeses: ["nemesis"],
  sheets: ["traits", "skills"],
  tribulations: ["states"],
};

/** Commands that are gone, and the action that does each one's work. */
export const FORMER_NAMES: Map<string, string> = new Map([
  ["campaign channel list", "campaign list"],
  ["campaign gm list", "campaign show"],
  ["gm party", "gm screen"],
]);

/** The actions that play each rule, the usual one first. */
export const PLAYED_WITH: Record<string, string[]> = {
  dice: ["roll", "odds", "dice roll", "dice seal"],
  sheets: ["sheet", "character create", "item add"],
  fear: ["fear"],
  tracks: ["track add", "track create", "track test"],
  injuries: ["injury", "gm time", "gm cure"],
  encumbrance: ["item add", "item drop"],
  overexertion: ["roll"],
  tribulations: ["effect add", "effect remove"],
  abilities: ["use", "ability add"],
  saved: ["saved add"],
  paths: ["sheet", "character create", "character levelup"],
  bonds: ["bond set", "bond aid"],
  nemeses: ["nemesis set"],
  levels: ["character levelup", "gm milestone", "gm xp"],
  tables: ["table roll", "table create"],
  challenges: ["challenge"],
  attacks: ["attack"],
  health: ["heal", "damage", "gm rest"],
  dying: ["heal", "damage"],
  encounters: ["encounter start", "encounter add", "npc create"],
};

/** The ways that are closed to a player, who is offered no button for them. */
export const FOR_GMS: RegExp = /^\/(?:gm |scene|encounter (?:start|add|end))/;
