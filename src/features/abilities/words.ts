/** Abilities and their uses, in words. */

import { fingerprint } from "../../engine/controls.js";
import { bullet, change, type Line, lines, rollCall, ruling, say, series, strong } from "../../engine/lines.js";
import type { WordsFor } from "../../engine/passages.js";
import { returnWords } from "../../engine/things.js";
import type { abilityEvents } from "../../model/abilities.js";
import type { Character } from "../../model/character.js";
import { capitalised } from "../../model/names.js";
import { isWeapon } from "../../rules/pool.js";
import { explain } from "../../rules/rule-line/explain.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { isItem, type Thing, usesLeft } from "../../rules/things.js";
import { counted } from "../../rules/words.js";
import { composeControl } from "./controls.js";

/** `2 of 3 uses left, back each day` */
function usesWords(thing: Thing): string | undefined {
  const { uses, used } = thing;
  if (uses === undefined) return undefined;
  const [left, all] = [usesLeft(thing), counted(uses * (isItem(thing) ? thing.quantity : 1), "use")];
  return `${used ? `${left} of ${all} left` : all}${!isItem(thing) && thing.per ? `, back ${returnWords[thing.per]}` : ""}`;
}

/** All about it but its name and its text. */
export function aboutThing(thing: Thing, rules: Ruleset): string {
  const labels = isItem(thing) ? [] : [thing.kind, thing.range && `range ${thing.range}`];
  const facts = [...labels, usesWords(thing)].filter(Boolean).join(", ");
  const does = explain(thing.does, rules, isItem(thing) && isWeapon(thing, rules.sheet));
  return [does, facts && `${capitalised(facts)}.`].filter(Boolean).join(" ");
}

export const words: WordsFor<typeof abilityEvents> = {
  "ability-saved": ({ who, ability, former, note }, { rules }) => {
    const renamed = former !== undefined && former !== ability.name && `${former} to `;
    return {
      line: say`${who} ${former === undefined ? "gains " : "changes "}${renamed}${strong(ability.name)}. ${aboutThing(ability, rules)}`,
      note,
      button:
        "id" in who && who.id && !ability.does
          ? { label: "Add effects", id: composeControl.id({ character: who.id, thing: fingerprint(ability.name) }) }
          : undefined,
    };
  },
  "ability-deleted": ({ who, name }) => ({ line: say`${who} no longer has ${strong(name)}.` }),
  "item-rule-set": ({ who, name, does }, { rules }) => ({
    line: say`${who} changes ${strong(name)}. ${explain(does, rules) || "It does nothing now."}`,
  }),
  used: ({ who, name = "something", targets, isRolled, note }) => {
    const on = targets.length > 0 && say` on ${rollCall(targets)}`;
    return {
      line: say`${who} uses ${strong(name)}${on}.`,
      verdict: isRolled ? undefined : { heading: say`✨ ${capitalised(name)}`, tone: "plain" },
      brief: isRolled ? undefined : say`${who} uses it${on}.`,
      pictured: true,
      note,
    };
  },
  "use-lost": ({ who, name }) => ({ line: say`${who} can no longer use ${strong(name)}, so the action is lost.` }),
  "use-spent": ({ who, name, left, of, spare }) => {
    if (left > 0 || spare === undefined)
      return { line: say`${name}: ${change({ name: "Uses", from: left + 1, to: left })}.` };
    const gone = spare > 0 ? say`${who} has ${spare} more of ${name}.` : say`${who}'s ${name} is used up.`;
    return { line: of > 1 && spare > 0 ? say`That was its last use. ${gone}` : gone };
  },
  "uses-returned": ({ who, names }) => ({ line: say`${who} can use ${series(names.map(strong))} again.` }),
  "amount-rolled": ({ dice, faces, total }) => ({
    topic: "roll",
    line: say`${dice}: ${String(faces) !== String(total) && `${faces.join(", ")} → `}${strong(String(total))}`,
  }),
  immune: ({ who, to }) => ({ topic: "guard", line: say`${who} is ${strong(`immune to ${to}`)}.` }),
};

export function sheetLines({ abilities }: Character): Line[] {
  const all = abilities.map((one) => `${one.name}${one.uses === undefined ? "" : ` ${usesLeft(one)}/${one.uses}`}`);
  return lines(all.length > 0 && say`${strong("Abilities")} ${all.join(", ")}`);
}

export const help = ({ fear }: Ruleset): Line[] =>
  lines(
    "/ability add makes a Talent, a spell or a special, and /use uses it or an item. What it does is a rule line, whose phrases are parted by semicolons:",
    ...[
      "attack Power, or roll Sage. What follows needs a hit or a pass, until on fail.",
      "damage 1d6 fire, damage 2 per success, no damage, heal 1d6",
      "give Burning, give Blessed +1 all for 3 rounds, end Poisoned",
      `Hunger -2, cost 2 Mana, ${fear === "on" ? "fear horrific, " : ""}table Omens, call Swiftness`,
      "+2 Might, when it is named in gear, or always +1 all",
      "immune fire, each round heal 1, on hit give Poisoned",
      "may impose Burning, block with Power, always damage 2 per success with Might",
      "self before a phrase turns it on the user",
    ].map((one) => bullet([one])),
    "Under Abilities, on /sheet, one can be put together from menus.",
    ruling("gear that has uses or a cost pays for each roll that names it. A hit that armor stops is still a hit."),
  );
