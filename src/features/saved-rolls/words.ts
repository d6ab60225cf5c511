import { numberArgument } from "../../engine/controls.js";
import { joined, type Line, lines, ruling, say, strong } from "../../engine/lines.js";
import type { Question, WordsFor } from "../../engine/passages.js";
import { control } from "../../kit/control.js";
import type { Character } from "../../model/character.js";
import { limits } from "../../model/limits.js";
import type { SavedRoll, savedRollEvents } from "../../model/saved-rolls.js";
import { idSchema } from "../../model/shapes.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { dice, listed, signed } from "../../rules/words.js";
import { spentBy } from "../tracks/spending.js";
import { requireSaved } from "./rule.js";

export const savedRollsControl = control("saved-rolls", { character: idSchema });
export const useSavedControl = control("use-saved", { character: idSchema, roll: idSchema });
export const aimSavedControl = control("aim-saved", { character: idSchema, roll: idSchema, slot: numberArgument });

/** All but its name, its enemy and its note. */
function termsOf(roll: Omit<SavedRoll, "id">, rules: Ruleset): string {
  const spent = spentBy(rules, roll);
  const { attack, trait, pool, gear, modifier, mastered, need } = roll;
  const terms = [
    attack && "attack",
    trait,
    pool !== undefined && dice(pool),
    gear && `with ${listed(gear, "and", gear.length)}`,
    !!modifier && signed(modifier),
    mastered !== undefined && (mastered ? "Mastered" : "not Mastered"),
    roll.track,
    roll.harm,
    roll.location,
    roll.ranged && "ranged",
    need !== undefined && `needing ${need}`,
    roll.hazard && "hazard",
    roll.raw && "raw",
    roll.secret && "secret",
    spent && `spends 1 ${spent.name}`,
  ];
  return terms.filter(Boolean).join(", ") || "its usual dice";
}

export const words: WordsFor<typeof savedRollEvents> = {
  "roll-saved": ({ who, roll, against, replaced }, { rules }) => ({
    line: say`${who} ${replaced ? "changes" : "saves"} ${strong(roll.name)}: ${termsOf(roll, rules)}${against && say`, against ${against}`}.`,
    note: roll.note,
  }),
  "saved-roll-deleted": ({ who, name }) => ({ line: say`${who} no longer has the saved roll ${strong(name)}.` }),
};

/** Each saved roll in full. */
export function savedLines({ savedRolls }: Character, rules: Ruleset): Line[] {
  return savedRolls.map((roll) => {
    const { name, enemy, note } = roll;
    return say`${strong(name)}: ${joined([termsOf(roll, rules), enemy && `against ${enemy}`, note && `“${note}”`])}`;
  });
}

/** A character's saved rolls, as buttons. */
export function savedQuestion(character: Character): Question {
  return {
    line: say`The saved rolls of ${strong(character.name)}.`,
    buttons: requireSaved(character).map(({ id, name, attack }) => ({
      label: attack ? `⚔️ ${name}` : name,
      id: useSavedControl.id({ character: character.id, roll: id }),
    })),
  };
}

export function targetQuestion(
  attacker: Character,
  roll: SavedRoll,
  targets: Pick<Character, "id" | "name">[],
): Question {
  const idOf = (slot: number): string => aimSavedControl.id({ character: attacker.id, roll: roll.id, slot });
  const entries = targets.map(({ id, name }) => ({ value: id, label: name }));
  return {
    line: say`${strong(attacker.name)}: attack whom with ${strong(roll.name)}?`,
    menus: [{ placeholder: "Attack whom?", idOf, entries }],
  };
}

export const help = (): Line[] =>
  lines(
    `/saved add keeps the options of a roll or an attack under a name, up to ${limits.savedRolls} for a character or an NPC. Use one with the saved option, or from the sheet. Today's penalties and gear apply.`,
    ruling(
      "an option that you type beside it replaces the saved one, a modifier included. Locked sheets allow saved rolls.",
    ),
  );
