/** Attacks, harm and challenges in words, and the questions that they ask. */

import type { Questions } from "../../engine/context.js";
import { change, joined, type Line, lines, say, series, strong } from "../../engine/lines.js";
import { type Passage, shown, type Verdict, type Words } from "../../engine/passages.js";
import { refOf } from "../../engine/prompts.js";
import { poolFor } from "../../engine/rolling.js";
import type { Defence, Strike } from "../../model/attempts.js";
import type { Character } from "../../model/character.js";
import type { Healing } from "../../model/facts.js";
import { barredBy, sumOf, withEffect } from "../../rules/describe.js";
import { atLeast, chancesOf } from "../../rules/odds.js";
import { dice, listed, percent, successes } from "../../rules/words.js";
import { scored } from "../rolls/words.js";
import { acceptControl, alwaysDefendControl, declineControl, defendControl, pickTraitControl } from "./controls.js";
import { type Defences, defencesOf } from "./defences.js";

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

export function barredWords(barred: Defences["barred"]): string {
  return barred
    .map(({ defence, by }) => `No ${defenceNames[defence]}: ${by === "range" ? "the attack is ranged" : barredBy(by)}.`)
    .join(" ");
}

export function strikeWords({ track, ranged, location }: Strike): string {
  const words = [track === "psychological" && track, ranged && "ranged", location].filter(Boolean);
  return words.length > 0 ? ` (${words.join(", ")})` : "";
}

/** What healing did, as a list of short phrases. */
export function healingLines({ amount, change: healed, lifted, revived }: Healing): Line[] {
  return lines(
    !healed ? `up to ${amount} healed` : healed.from === healed.to ? "nothing to heal" : change(healed),
    lifted.length > 0 && `no longer ${listed(lifted)}`,
    revived && "back in the action",
  );
}

const STOPPED = { dodge: "Dodged", counter: "Countered", resist: "Resisted", "take-it": "No damage" };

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
    };
  },
  "attack-skipped": ({ attacker, target, because }) => ({
    line: {
      "attacker-down": say`${attacker} has fallen, and does not attack ${target}.`,
      "target-down": say`${target} is already down, so ${attacker} does not attack.`,
      "out-of-turn": say`${attacker} can attack ${target} once their turn comes.`,
    }[because],
  }),
  defended: ({ defender, attacker, defence, successes: count, against, thrown }) => {
    const stopped = count >= against;
    const heading = say`🛡️ ${stopped ? STOPPED[defence] : "Hit"}`;
    const verdict: Verdict = { heading, tone: stopped ? "good" : "harm", after: ["attacked", "overexerted"] };
    if (!thrown) return { topic: "guard", line: say`${defender} makes no defence against ${attacker}.`, verdict };
    const outcome = defence === "counter" && count > against ? " The blow is turned back." : " No damage.";
    return {
      topic: "guard",
      line: say`${defender} ${stopped ? `${defence}s` : `tries to ${defence}`} ${attacker}: ${scored(count)} against ${against}.${stopped && outcome}`,
      verdict,
      dice: [shown(thrown)],
    };
  },
  harmed: ({ who, harm, armor, cause }, { rules }) => {
    const from = cause ? ` from ${cause}` : armor !== undefined && `, after armor stops ${armor}`;
    const fromAlone = cause ? `From ${cause}` : armor !== undefined && `After armor stops ${armor}`;
    const takes = say`${who} takes ${harm.amount} damage`;
    const moved = harm.change && harm.change.from !== harm.change.to && change(harm.change);
    const mind = harm.track === "psychological" && rules.health === "tracks";
    const fate = harm.change
      ? say`is on the ${strong("brink")} of ${mind ? "madness" : "death"}, and out of the action`
      : say`is ${strong("down")}`;
    const passages: Passage[] = [
      {
        topic: "harm",
        line: say`${takes}${from}${moved && say`: ${moved}`}.`,
        verdict: {
          heading: say`${harm.down ? "☠️" : "💥"} ${takes}`,
          tone: harm.down ? "bad" : "harm",
          after: ["defended"],
          under: ["used", "rolled"],
        },
        brief: moved ? say`${moved}${from}` : say`${fromAlone}`,
      },
      ...harm.conditions.map((one) => ({
        line: say`${who} gains a condition, ${strong(withEffect(one, rules.sheet))}.${one.text && ` ${one.text}`}`,
      })),
    ];
    return harm.down ? [...passages, { topic: "down", line: say`${who} ${fate}.` }] : passages;
  },
  unharmed: ({ who, armor }) => ({
    topic: "guard",
    line: say`${who} takes no damage${armor > 0 && `: armor stops ${armor}`}.`,
    verdict: { heading: say`🛡️ ${who} takes no damage`, tone: "good", after: ["defended"] },
    brief: say`${armor > 0 && `Armor stops ${armor} damage.`}`,
  }),
  treated: ({ healer, patient, own, thrown }) => {
    const treats = say`${healer} treats ${own ? "their own hurts" : patient}`;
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
  contested: ({ challenger, opponent, thrown, opposing, lead, note }) => {
    const other = opponent ?? dice(opposing.pool?.dice ?? 0);
    const beaten = opponent
      ? say`${opponent} ${strong("wins")} against ${challenger}`
      : say`${challenger} ${strong("loses")} to ${other}`;
    const decided = lead > 0 ? say`${challenger} ${strong("wins")} against ${other}` : beaten;
    const standoff = say`${challenger} and ${other} tie: a ${strong("standoff")}.`;
    const winner = lead > 0 ? say`${challenger} wins` : opponent ? say`${opponent} wins` : say`${challenger} loses`;
    return {
      topic: "roll",
      line: lead === 0 ? standoff : say`${decided}, by ${Math.abs(lead)}.`,
      verdict:
        lead === 0
          ? { heading: say`A standoff`, tone: "even" }
          : { heading: say`${winner}, by ${Math.abs(lead)}`, tone: lead > 0 ? "good" : "bad" },
      brief: [],
      note,
      dice: [shown(thrown, challenger), shown(opposing, opponent ?? "Opposing dice")],
    };
  },
  "pool-set": ({ who, pool }) => ({ line: say`${who}: ${sumOf(pool)}` }),
} satisfies Partial<Words>;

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
      const { open, barred } = defencesOf(ctx, character, attacker, prompt.strike);
      const idOf = (defence: Defence): string => defendControl.id({ ...refOf(prompt), defence });
      const rolled = open.map(({ defence, pool }) => {
        const chance = atLeast(chancesOf(pool), prompt.successes);
        return {
          label: `${defenceNames[defence]} · ${dice(pool.dice)} · ${chance > 0 ? `${percent(chance)} to stop it` : "can only lessen it"}`,
          id: idOf(defence),
          main: true,
        };
      });
      return {
        line: say`${series(who)}, choose your defence against ${successes(prompt.successes)}. ${barredWords(barred)}`,
        buttons: [
          ...rolled,
          { label: defenceNames["take-it"], id: idOf("take-it") },
          { label: "Defend for me from now on", id: alwaysDefendControl.id(refOf(prompt)) },
        ],
      };
    },
  },
};
