import { type Line, lines, ruling, say, strong } from "../../engine/lines.js";
import type { WordsFor } from "../../engine/passages.js";
import { limits } from "../../model/limits.js";
import type { SavedRoll, savedRollEvents } from "../../model/saved-rolls.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { dice, listedInFull, signed } from "../../rules/words.js";
import { spentBy } from "../tracks/spending.js";

/** All but its name, its enemy and its note. */
function termsOf(roll: Omit<SavedRoll, "id">, rules: Ruleset): string {
  const spent = spentBy(rules, roll);
  const { attack, trait, pool, gear, modifier, mastered, need } = roll;
  const terms = [
    attack && "attack",
    trait,
    pool !== undefined && dice(pool),
    gear && `with ${listedInFull(gear)}`,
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

/** All but its name. */
export const savedWords = (roll: SavedRoll, rules: Ruleset): string =>
  [termsOf(roll, rules), roll.enemy && `against ${roll.enemy}`, roll.note && `“${roll.note}”`]
    .filter(Boolean)
    .join(", ");

export const help = (): Line[] =>
  lines(
    `/saved add keeps the options of a roll or an attack under a name, up to ${limits.savedRolls} for a character or an NPC. Use one with the saved option, or from the sheet. Today's penalties and gear apply.`,
    ruling(
      "an option that you type beside it replaces the saved one, a modifier included. Locked sheets allow saved rolls.",
    ),
  );
