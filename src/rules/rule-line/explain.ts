/** A rule line in plain words. */

import type { Happening, Lasting, Phrase } from "../../model/effects.js";
import { inWords, withEffect } from "../describe.js";
import { phrasesThat } from "../effects.js";
import type { Ruleset } from "../ruleset.js";
import { isOwnDamage, usageOf } from "../things.js";
import { nameOnSheet } from "../traits.js";
import { inForce, tribulationGiven } from "../tribulations.js";
import { listed, listedInFull } from "../words.js";

/** A tribulation is told with what the campaign's table says of it, since that is what will happen. */
function happens(effect: Happening, rules: Ruleset): string {
  const own = effect.self ? " for the user" : "";
  if (effect.do !== "give") return inWords(effect, rules.sheet) + own;
  return withEffect(inForce(tribulationGiven(effect, rules), rules), rules.sheet) + own;
}

function lasts(effect: Lasting, rules: Ruleset): string {
  if (effect.do === "on-hit") return `${happens(effect.effect, rules)} with each hit`;
  return effect.do === "bar" ? `no ${inWords(effect, rules.sheet)}` : inWords(effect, rules.sheet);
}

/** `Costs 2 Mana. Attacks with Power. On a hit: 1d6 fire damage and Burning.` `isWeapon` is for an item that is one already. */
export function explain(does: Phrase[] | undefined, rules: Ruleset, isWeapon: boolean = false): string {
  const { attack, roll, costs, first, pass, fail, dice, lasting } = usageOf({ does });
  const strikes = !!attack || (isWeapon && !roll);
  const [won, lost] = strikes
    ? ["On a hit", "On a miss"]
    : roll
      ? ["On a pass", "On a fail"]
      : ["When used", "On a miss"];
  const trait = (attack ?? roll)?.trait;
  const rolled = trait && nameOnSheet(trait, rules.sheet);
  const harmless = phrasesThat("no-damage", does).length > 0 && "no damage";
  const usual = strikes && !harmless && !(attack && pass.some(isOwnDamage)) && "the usual damage";
  const hit = [harmless || (pass.length > 0 && usual), ...pass.map((one) => happens(one, rules))].filter(
    (one) => one !== false,
  );
  const sentences = [
    costs.length > 0 && `Costs ${listed(costs.map(({ amount, name }) => `${amount} ${name}`))}`,
    first.length > 0 && `First: ${explainOutcome(first, rules)}`,
    attack &&
      `Attacks${attack.ranged ? " from afar" : ""}${rolled ? ` with ${rolled}` : ""}${attack.armed ? " and the weapon at hand" : ""}`,
    roll && `Rolls ${rolled}${roll.need ? `, needing ${roll.need}` : ""}`,
    ...phrasesThat("roll-dice", does).map((one) => `Rolls ${one.dice}`),
    dice.length > 0 &&
      `${attack || roll ? "Its roll has" : "Named in gear:"} ${listed(dice.map((one) => inWords(one, rules.sheet)))}`,
    hit.length > 0 && `${won}: ${listedInFull(hit)}`,
    fail.length > 0 && `${lost}: ${explainOutcome(fail, rules)}`,
    ...phrasesThat("may-impose", does).map(({ name }) => `May impose ${name} instead`),
    phrasesThat("no-action", does).length > 0 && "Takes no Action",
    ...phrasesThat("block", does).map((one) =>
      one.trait ? `Blocks an attack with ${nameOnSheet(one.trait, rules.sheet)}` : "Dodges an attack with no roll",
    ),
    ...phrasesThat("below-half", does).map(({ effect }) => `On falling below half health: ${happens(effect, rules)}`),
    lasting.length > 0 && `Always: ${listedInFull(lasting.map((one) => lasts(one, rules)))}`,
  ];
  return sentences.flatMap((one) => (one ? `${one}.` : [])).join(" ");
}

/** For what follows a call, a table's entry or a state: `2 physical damage and Grappled` */
export const explainOutcome = (effects: Happening[], rules: Ruleset): string =>
  listedInFull(effects.map((one) => happens(one, rules)));
