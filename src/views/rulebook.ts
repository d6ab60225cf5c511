/** The rules as one campaign has them, a topic at a time. */
import { effectOf, withEffect } from "../rules/describe.js";
import { diceRule } from "../rules/dice.js";
import type { Module, Ruleset } from "../rules/settings.js";
import { onSheet, sheets, skillOf } from "../rules/traits.js";
import { counted, dice, listed, successes } from "../rules/words.js";
import type { Text } from "./messages.js";
import { bold, plain } from "./text.js";

interface Topic {
  module?: Module;
  text(rules: Ruleset, trait: (name: string) => string): Text;
}

/** Marks what the published mechanics leave unsaid, and Sixfold decides. */
const ruling = (text: string): string => `*Ruling:* ${text}`;

const lowestSuccess = (rules: Ruleset, mastered: boolean): string => {
  const { successOn } = diceRule(rules, mastered);
  return successOn === 6 ? "a 6" : `${successOn} or more`;
};

const topics: Record<string, Topic> = {
  dice: {
    text: (rules) => [
      `You roll a pool of d6, and each die that shows ${lowestSuccess(rules, false)} is a success, shown in brackets.`,
      rules.dice === "exploding"
        ? `Each 6 also explodes, shown as **[6!]**: one more die is rolled. ${ruling("that die can explode in turn.")}`
        : "Nothing explodes.",
      rules.mastery === "on"
        ? ruling(`a Mastered pool succeeds on ${lowestSuccess(rules, true)}.`)
        : "No pool is Mastered here.",
      ruling("a roll passes with 1 success, unless it needs more."),
      ruling(
        `all bonuses and penalties are summed first, and they never leave fewer than ${dice(rules["minimum-pool"])}. A pool of 0 with nothing added stays 0.`,
      ),
    ],
  },
  sheets: {
    text: (rules) => [
      rules.sheet === "traits"
        ? `A sheet has ${listed(sheets.traits.traits)}. Each starts at 4, runs from 0 to 10, and rolls that many dice.`
        : `A sheet has six skills with three expertises each. You roll 1 die + the skill + the expertise. ${ruling("each starts at 0 and runs to 3.")}`,
      ...sheets[rules.sheet].traits.flatMap((skill, _, all) => {
        const expertises = all.filter((name) => skillOf(name) === skill);
        return expertises.length > 0 ? `- **${skill}**: ${listed(expertises)}` : [];
      }),
      "Gear that you name in a roll adds its bonus.",
      ruling("penalties change rolls, never scores."),
      rules["sheet-edits"] === "locked" &&
        "Sheets are locked here: only a GM changes scores, items and effects, or lets Fear fall.",
    ],
  },
  fear: {
    module: "fear",
    text: ({ tables, sheet, mastery }, trait) => [
      `Roll ${trait("Endurance")} against the threat's dice. If the threat has more successes, Fear rises by 2. Otherwise it falls by 1.`,
      ...tables.intensities.map(
        (one) =>
          `- ${bold(one.name)}: ${dice(one.dice)}${one.mastered && mastery === "on" ? ", Mastered" : ""}${one.text ? ` (${plain(one.text)})` : ""}`,
      ),
      ...tables.fearStates.map((state) => `- From Fear ${state.from}: ${plain(withEffect(state, sheet))}`),
      ruling(
        "fear's own penalty applies to a fear roll, the last state keeps the penalty of the one before, and each character faces a fresh threat roll.",
      ),
    ],
  },
  injuries: {
    module: "injuries",
    text: ({ tables, sheet }) => [
      "An attack that does damage may leave an injury, by its total successes. It lasts 2 days a success, and healing never shortens it.",
      `The place is rolled unless the attacker names it: ${plain(tables.locations.map(({ name, faces }) => `${name} ${faces.join(", ")}`).join(" · "))}.`,
      ...tables.injuries.map(
        (kind) =>
          `- ${bold(kind.name)}, ${plain(`${kind.locations ? listed(kind.locations, "or") : "anywhere"}, ${successes(kind.needs)}, ${listed(kind.harm, "or")}: ${effectOf(kind, sheet)}`)}`,
      ),
      ruling(
        "the kind of harm picks the gravest injury that fits. With none given, the victim's player chooses. A successful /heal roll stops Bleeding.",
      ),
    ],
  },
  encumbrance: {
    module: "encumbrance",
    text: (rules, trait) => [
      `You can carry Might + ${trait("Endurance")}${rules.sheet === "skills" ? " + 6, counted in dice" : ""}. Items weigh 1 (light), 2 (standard) or 3 (heavy).`,
      `- Over the limit, **Burdened**: −2 ${trait("Swiftness")} and ${trait("Subterfuge")}, and no Dodge.`,
      "- Over twice, **Overloaded**: −4, and no Counter either.",
      `- Over three times, **Immobilized**: no moving. ${ruling("the rest is as for Overloaded.")}`,
    ],
  },
  bonds: {
    module: "bonds",
    text: () => [
      "You hold one Bond at a time. Once an encounter you may take one action to aid them, whatever the turn order: /bond aid.",
      ruling(
        "a bond runs one way, and nothing brings a spent aid back. In group rounds the aid is an extra action, even after the dice are seen.",
      ),
    ],
  },
  nemeses: {
    module: "nemeses",
    text: () => [
      "Mark one enemy, or one type of enemy, as your Nemesis: +2 dice on all rolls against it. Those dice cannot be wagered.",
      ruling(
        "the mark matches a whole name or tag, and counts for defences and fear rolls too. A hidden NPC is nobody's Nemesis.",
      ),
    ],
  },
  overexertion: {
    module: "overexertion",
    text: () => [
      "A failed trait roll can be pushed by wagering dice: press Overexert.",
      ruling(
        "the wagered dice are rolled again. If the roll still fails, the trait rolls that many fewer until a rest. Never on fear, a challenge or a defence.",
      ),
    ],
  },
  challenges: {
    text: () => [
      "Both sides roll their own pools, and more successes win: /challenge.",
      ruling("a tie is a standoff."),
    ],
  },
  attacks: {
    text: (_, trait) => [
      `Damage is the attacker's successes less the defender's. Against a physical attack you may Dodge (${trait("Swiftness")}) or Counter.`,
      ruling(
        `Counter rolls Might, cannot meet a ranged attack, and hits back when it wins. Against a psychological attack you may Resist (${trait("Endurance")}). Anyone may Take it.`,
      ),
      ruling("the best armor that you carry comes off each physical attack."),
    ],
  },
  health: {
    text: (rules, trait) => [
      rules.health === "life-points"
        ? `Your Life Points are ${rules.sheet === "skills" ? "6 + your Fortitude dice" : "3 + Endurance"}. ${ruling("all damage comes off them, and 0 is the brink.")}`
        : `Damage goes on ${rules.health === "tracks" ? "a physical or a psychological track" : "one physical track"}. At 4, 8 and 12 you gain a condition, and at 12 you are on the brink and out of the action.`,
      rules.health !== "life-points" &&
        ruling("the conditions are Sixfold's own. Each goes when its track falls below its mark."),
      ruling(`a ${trait("Recovery")} roll (/heal) heals 1 a success, and a rest heals 4 unless the GM says otherwise.`),
    ],
  },
  encounters: {
    text: (rules) => [
      `Encounters here run ${rules.combat === "rounds" ? "in group rounds" : "by initiative"}, unless the GM starts one the other way.`,
      `**Group rounds.** Everyone declares up to ${counted(rules.actions, "action")}, everyone rolls, and the round is resolved as a whole.`,
      ruling(
        "each success of a thwart cancels one of that opponent's. What is left of an attack is damage, and of a task, progress. There is no other defence.",
      ),
      `**Initiative.** Each rolls a d6 + ${rules.sheet === "skills" ? "their Agility dice" : "Swiftness"}, and the highest goes first. Players who tie share a turn, and each gets +1 die on one roll a round.`,
      ruling("that is their first roll, and initiative is rolled once, on joining."),
    ],
  },
  tribulations: {
    text: ({ tables, sheet }) => [
      "A tribulation is a named state, and the same one never counts twice. /effect add gives one, or any other effect.",
      ...tables.tribulations.map((one) => `- ${plain(withEffect(one, sheet))}`),
      ruling("one with no numbers beside it changes no dice. It is shown, for the table to play."),
    ],
  },
  levels: {
    text: (rules) => [
      rules.advancement === "milestone"
        ? "Levels come by milestone, when the GM says so."
        : ruling(`levels come by XP: level n to n + 1 costs n × ${rules["xp-step"]}.`),
      ruling("each level raises one score by 1."),
      rules.health === "life-points" && "Each level also adds a roll of your path die to your Life Points.",
    ],
  },
};

export const CREDIT =
  "Sixfold is unofficial. It plays J.P. Sariz's Workshop for MUSE and RPG Anywhere's Enhanced Mechanics, and marks its own rulings.";

/** A module that is off is hidden. */
export function ruleTopics(rules: Ruleset): string[] {
  return Object.keys(topics).filter((name) => isOn(name, rules));
}

export const allRuleTopics = Object.keys(topics);

function isOn(name: string, rules: Ruleset): boolean {
  const module = topics[name]?.module;
  return module === undefined || rules[module] === "on";
}

export function ruleText(name: string, rules: Ruleset): Text {
  if (!isOn(name, rules)) return [`This campaign plays without ${name}: that module is off.`];
  return topics[name]?.text(rules, (trait) => onSheet(trait, rules.sheet) ?? trait) ?? [];
}
