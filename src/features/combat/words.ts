/** Attacks, harm and challenges in words, and the questions that they ask. */

import type { Questions } from "../../engine/context.js";
import { fingerprint, useControl } from "../../engine/controls.js";
import { change, joined, type Line, lines, say, series, strong } from "../../engine/lines.js";
import { type Passage, type ShownDice, shown, type Verdict, type Words } from "../../engine/passages.js";
import { refOf } from "../../engine/prompts.js";
import { poolFor } from "../../engine/rolling.js";
import type { Strike } from "../../model/attempts.js";
import type { Character } from "../../model/character.js";
import type { Healing } from "../../model/facts.js";
import { capitalised, startOf } from "../../model/names.js";
import { barredBy, sumOf, withEffect } from "../../rules/describe.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { nameOnSheet } from "../../rules/traits.js";
import { counted, dice, listed, percent, successes } from "../../rules/words.js";
import { scored } from "../rolls/words.js";
import { acceptControl, alwaysDefendControl, declineControl, defendControl, pickTraitControl } from "./controls.js";
import { type Choice, type Defences, defencesOf, imposedBy, TAKE_IT } from "./defences.js";
import { damageOf, isKnownDamage } from "./hits.js";

export const defenceNames: Record<Choice["defence"], string> = {
  endure: "Endure",
  block: "Block",
  dodge: "Dodge",
  counter: "Counter",
  resist: "Resist",
  "take-it": "Take it",
};

export function standingDefenceName(defence: Character["standingDefence"]): string {
  if (defence === "ask") return "none, so the player is asked";
  return defence === "best" ? "the best one allowed" : defenceNames[defence];
}

export function barredWords(barred: Defences["barred"]): string {
  return barred
    .map(({ defence, by }) => `No ${defenceNames[defence]}: ${by === "range" ? "the attack is ranged" : barredBy(by)}.`)
    .join(" ");
}

export function strikeWords({ track, ranged, location, impose }: Strike): string {
  const words = [
    track === "psychological" && track,
    ranged && "ranged",
    location,
    impose && `to impose ${impose}`,
  ].filter(Boolean);
  return words.length > 0 ? ` (${words.join(", ")})` : "";
}

/** What healing did, as a list of short phrases. */
export function healingLines({ amount, change: healed, lifted, revived, wasDying }: Healing): Line[] {
  return lines(
    !healed ? `up to ${amount} healed` : healed.from === healed.to ? "nothing to heal" : change(healed),
    lifted.length > 0 && `no longer ${listed(lifted)}`,
    wasDying ? !revived && "still Dying" : revived && "back in the action",
  );
}

const STOPPED = {
  endure: "Endured",
  block: "Blocked",
  dodge: "Dodged",
  counter: "Countered",
  resist: "Resisted",
  "take-it": "No damage",
};

/** A roll to be rid of something need not be reminded of it. */
const withoutReminder = (dice: ShownDice, name: string): ShownDice => ({
  ...dice,
  reminders: dice.reminders?.filter((one) => one !== name),
});

export const attackWords = {
  attacked: ({ attacker, target, others = [], strike, using, unarmed, thrown }) => {
    const attacks = say`${attacker} attacks ${series([target, ...others])}${using && ` with ${using}`}${strikeWords(strike)}${unarmed && ", unarmed"}`;
    const missed = thrown.successes === 0;
    return {
      topic: "attack",
      line: say`${attacks}: ${scored(thrown.successes)}.${missed && " A miss."}`,
      verdict: {
        heading: say`${missed ? "Miss" : "⚔️ Attack"} · ${successes(thrown.successes)}`,
        tone: missed ? "even" : "plain",
      },
      brief: attacks,
      dice: [shown(thrown)],
      roller: attacker,
    };
  },
  "attack-skipped": ({ attacker, target, because }) => ({
    line: {
      "attacker-down": say`${attacker} has fallen, and does not attack ${target}.`,
      "target-down": say`${target} is already down, so ${attacker} does not attack.`,
      "out-of-turn": say`${attacker} can attack ${target} once their turn comes.`,
    }[because],
  }),
  defended: ({ defender, attacker, defence, using, successes: count, against, thrown, result, turned }, { rules }) => {
    const won = result ? result !== "hit" : count >= against;
    const heading = say`🛡️ ${won ? STOPPED[using && !thrown ? "dodge" : defence] : "Hit"}`;
    const verdict: Verdict = { heading, tone: won ? "good" : "harm", after: ["attacked", "overexerted"] };
    if (!thrown) {
      const line = won
        ? say`${defender} dodges ${attacker}${using && ` with ${using}`}.`
        : say`${defender} makes no defence against ${attacker}.`;
      return { topic: "guard", line, verdict };
    }
    const isTurned = defence === "counter" && turned === undefined && count > against;
    const stopped = turned
      ? ` ${turned} damage is turned back.`
      : isTurned
        ? " The blow is turned back."
        : defence === "resist" && rules.defence === "muse"
          ? ""
          : " No damage.";
    return {
      topic: "guard",
      line: say`${defender} ${won ? `${defence}s` : `tries to ${defence}`} ${attacker}${using && ` with ${using}`}: ${scored(count)} against ${against}.${won && (result === "halved" ? " The damage is halved." : stopped)}`,
      verdict,
      dice: [shown(thrown)],
      roller: defender,
    };
  },
  "attack-grown": ({ defender, against, answer }) => {
    if (!answer) return { topic: "guard", line: say`${defender} now defends against ${scored(against)}.` };
    const { defence, successes: count, result } = answer;
    const holds = result !== "hit";
    return {
      topic: "guard",
      line: say`${defender}'s ${defenceNames[defence]} ${holds ? "still holds" : "is beaten"}: ${scored(count)} against ${against}.`,
      verdict: {
        heading: say`🛡️ ${holds ? STOPPED[defence] : "Hit"}`,
        tone: holds ? "good" : "harm",
        after: ["overexerted"],
      },
    };
  },
  "shaken-off": ({ who, name }) => ({ topic: "heal", line: say`${who} shakes off ${strong(name)}.` }),
  "targets-counted": ({ face, reached, of }) => ({
    topic: "roll",
    line: say`A d6 shows ${face}, so it reaches ${reached.length === of ? "them all" : series(reached)}.${reached.length > 1 && ` They share it ${reached.length} ways.`}`,
  }),
  moved: ({ who, to }) => ({ line: say`${who} moves to something ${capitalised(to)}.` }),
  "recovery-rolled": ({ who, name, successes: count, thrown, source, opposing, shaken }) => ({
    topic: shaken ? "heal" : "roll",
    line: say`${who} ${shaken ? "shakes off" : "is still"} ${strong(name)}: ${scored(count)}${opposing && say` against ${opposing.successes} of ${source}`}.`,
    verdict: thrown && {
      heading: say`${shaken ? `💚 No longer ${name}` : `Still ${name}`}`,
      tone: shaken ? "good" : "bad",
    },
    brief: thrown && say`${who} tries to recover`,
    dice: thrown ? [withoutReminder(shown(thrown, who), name), ...(opposing ? [shown(opposing, source)] : [])] : [],
  }),
  "rest-begun": ({ who, name, rounds }) => ({
    topic: "time",
    line: say`${who} rests off ${strong(name)} for ${counted(rounds, "round")}, with no attack and no move.`,
  }),
  "action-lost": ({ who, count }) => ({ line: say`${who} loses ${counted(count, "Action")}.` }),
  "use-offered": ({ who, name }) => ({
    line: say`${who} can pick an ally for ${strong(name)}.`,
    button:
      "id" in who && who.id
        ? { label: name, id: useControl.id({ character: who.id, thing: fingerprint(name) }) }
        : undefined,
  }),
  harmed: ({ who, harm, armor, cause }, { rules }) => {
    const from = cause ? ` from ${cause}` : armor !== undefined && `, after armor stops ${armor}`;
    const fromAlone = cause ? `From ${cause}` : armor !== undefined && `After armor stops ${armor}`;
    const takes = say`${who} takes ${harm.amount} damage`;
    const moved = harm.change && harm.change.from !== harm.change.to && change(harm.change);
    const mind = harm.track === "psychological" && rules.health === "tracks";
    const falls = harm.down || harm.fate !== undefined;
    const fate = {
      down: say`is ${strong("down")}`,
      brink: say`is on the ${strong("brink")} of ${mind ? "madness" : "death"}, and out of the action`,
      dying: say`is Unconscious and ${strong("Dying")}`,
      dead: say`has fallen to minus their ${nameOnSheet("Endurance", rules.sheet)}, which nobody survives`,
    }[harm.fate ?? (harm.change ? "brink" : "down")];
    const passages: Passage[] = [
      {
        topic: "harm",
        line: say`${takes}${from}${moved && say`: ${moved}`}.`,
        verdict: {
          heading: say`${falls ? "☠️" : "💥"} ${takes}`,
          tone: falls ? "bad" : "harm",
          after: ["defended", "attack-grown", "overexerted"],
          under: ["used", "rolled"],
        },
        brief: moved ? say`${moved}${from}` : say`${fromAlone}`,
      },
      ...harm.conditions.map((one) => ({
        line: say`${who} gains a condition, ${strong(withEffect(one, rules.sheet))}.${one.text && ` ${one.text}`}`,
      })),
    ];
    return falls ? [...passages, { topic: "down", line: say`${who} ${fate}.` }] : passages;
  },
  unharmed: ({ who, armor }) => ({
    topic: "guard",
    line: say`${who} takes no damage${armor > 0 && `: armor stops ${armor}`}.`,
    verdict: { heading: say`🛡️ ${who} takes no damage`, tone: "good", after: ["defended"] },
    brief: say`${armor > 0 && `Armor stops ${armor} damage.`}`,
  }),
  treated: ({ healer, patient, others, own, thrown }) => {
    const treats = say`${healer} treats ${others ? series([patient, ...others]) : own ? "their own hurts" : patient}`;
    const helps = thrown.successes > 0;
    return {
      topic: "roll",
      line: say`${treats}: ${scored(thrown.successes)}.${!helps && " Nothing is healed."}`,
      verdict: {
        heading: say`${helps ? "💚 Treated" : "Nothing is healed"} · ${successes(thrown.successes)}`,
        tone: helps ? "good" : "even",
      },
      brief: treats,
      dice: [shown(thrown)],
    };
  },
  healed: ({ who, healing }) => ({ topic: "heal", line: say`${who}: ${joined(healingLines(healing))}.` }),

  challenged: ({ challenger, opponent, trait, note }) => ({
    topic: "roll",
    line: say`${challenger} challenges ${opponent}${trait && ` with ${trait}`}.`,
    note,
  }),
  "challenge-declined": ({ who }) => ({ line: say`${who} declines the challenge.` }),
  contested: ({ challenger, opponent, thrown, opposing, lead, tie, note }) => {
    const other = opponent ?? dice(opposing.pool?.dice ?? 0);
    const [won, even] = [lead > 0 || tie === "won", lead === 0 && tie !== "won" && tie !== "lost"];
    const beaten = opponent
      ? say`${opponent} ${strong("wins")} against ${challenger}`
      : say`${challenger} ${strong("loses")} to ${other}`;
    const decided = won ? say`${challenger} ${strong("wins")} against ${other}` : beaten;
    const tied = say`${challenger} and ${other} tie${tie ? ", and roll again" : say`: a ${strong("standoff")}`}.`;
    const winner = won ? say`${challenger} wins` : opponent ? say`${opponent} wins` : say`${challenger} loses`;
    const by = lead === 0 ? "as a tie is the player's" : `by ${Math.abs(lead)}`;
    return {
      topic: "roll",
      line: even ? tied : say`${decided}, ${by}.`,
      verdict: even
        ? { heading: [tie ? "A tie, rolled again" : "A standoff"], tone: "even" }
        : { heading: say`${winner}${lead === 0 ? " the tie" : `, ${by}`}`, tone: won ? "good" : "bad" },
      brief: [],
      note,
      dice: [shown(thrown, challenger), shown(opposing, opponent ?? "Opposing dice")],
    };
  },
  "pool-set": ({ who, pool }) => ({ line: say`${who}: ${sumOf(pool)}` }),
} satisfies Partial<Words>;

function choiceLabel({ defence, thing, pool, chance }: Choice, rules: Ruleset): string {
  const name = thing ? startOf(thing.name, 30) : defenceNames[defence];
  const trait = rules.defence === "muse" && (defence === "resist" || defence === "counter") ? ` (${pool?.trait})` : "";
  if (!pool) return `${name} · no roll · 100% to stop it`;
  if (chance === 0 && rules.defence === "margin") return `${name} · ${dice(pool.dice)} · can only lessen it`;
  const aim =
    defence === "endure" ? "halve it" : defence === "counter" && rules.defence === "muse" ? "turn it" : "stop it";
  return `${name}${trait} · ${dice(pool.dice)} · ${percent(chance)} to ${aim}`;
}

export const questions: Pick<Questions, "challenge" | "defence"> = {
  challenge: {
    name: "challenge",
    ask(ctx, prompt, { character, who }) {
      const [ref, { trait }] = [refOf(prompt), prompt.attempt];
      const entries = ctx.rules.sheet.traits.map((name) => ({
        value: name,
        label: name,
        detail: dice(poolFor(ctx, character, { trait: name }).dice),
        chosen: name === trait,
      }));
      return {
        line: say`${series(who)}, pick a trait and accept, or decline.`,
        menus: [{ placeholder: "Pick a trait", idOf: (slot) => pickTraitControl.id({ ...ref, slot }), entries }],
        buttons: [
          { label: "Accept", id: acceptControl.id({ ...ref, trait }), main: true },
          { label: "Decline", id: declineControl.id(ref) },
        ],
      };
    },
  },
  defence: {
    name: "defence",
    ask(ctx, prompt, { character, who }) {
      const attacker = ctx.records.characters.get(prompt.attackerId);
      if (!attacker) return undefined;
      const { open, barred } = defencesOf(ctx, character, attacker, prompt);
      const idOf = ({ defence, thing }: Choice): string =>
        defendControl.id({ ...refOf(prompt), defence, thing: thing && fingerprint(thing.name) });
      const rolled = open.map((choice) => ({ label: choiceLabel(choice, ctx.rules), id: idOf(choice), main: true }));
      const imposed = imposedBy(prompt.strike, ctx.rules);
      const damage =
        ctx.rules.defence === "muse" &&
        isKnownDamage(prompt) &&
        damageOf(ctx, attacker, character, prompt, prompt.successes);
      const stake = imposed ? `, or be ${imposed}` : damage !== false && `, or take ${damage} damage`;
      return {
        line: say`${series(who)}, choose your defence against ${prompt.turned !== undefined && "a Counter of "}${successes(prompt.successes)}${stake}. ${barredWords(barred)}`,
        buttons: [
          ...rolled,
          { label: defenceNames["take-it"], id: idOf(TAKE_IT) },
          { label: "Defend for me from now on", id: alwaysDefendControl.id(refOf(prompt)) },
        ],
      };
    },
  },
};
