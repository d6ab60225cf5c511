/** Taking up an offer to Overexert: the wagers that are open, and what comes of one. */
import { rollDice } from "../rules/dice.js";
import { atLeast, chancesOf } from "../rules/odds.js";
import { largestWager, loseWager } from "../rules/overexertion.js";
import { refuse } from "../rules/refusal.js";
import { requireModule } from "../rules/settings.js";
import { dice } from "../rules/words.js";
import { meetAttack } from "./attacks.js";
import { answerer, awaited, isKind, markAnswered, openPrompt, type PromptRef, refOf, settled } from "./prompts.js";
import { controls } from "./rights.js";
import { tellRoll, verdict } from "./rolls.js";
import { say } from "./story.js";
import { Stale, type Table } from "./table.js";

export interface Wagers {
  ref: PromptRef;
  name: string;
  trait: string;
  /** The chance of passing with a wager of 1 die, then of 2, and so on. */
  chances: number[];
}

/** What the member may wager on the rolls of one entry. */
export function wagersOn(table: Table, entry: number): Wagers[] {
  requireModule(table.rules, "overexertion");
  const open = table.records.offers().flatMap((offer) => {
    const [character] = awaited(table, offer);
    if (!character || !isKind(offer, ["overexert"]) || offer.entry !== entry) return [];
    const length = largestWager(character, offer.trait, offer.spare, table.rules);
    const chances = Array.from({ length }, (_, at) =>
      atLeast(chancesOf(at + 1, offer.rule), offer.need - offer.successes),
    );
    return length > 0
      ? [{ character, wagers: { ref: refOf(offer), name: character.name, trait: offer.trait, chances } }]
      : [];
  });
  if (open.length === 0) throw new Stale("That offer has ended: it lasts until the next roll, turn or round.");
  const own = open.filter(({ character }) => controls(table, character));
  return own.length > 0
    ? own.map(({ wagers }) => wagers)
    : refuse("That is not your roll. Only its player or a GM can overexert.");
}

export function overexert(table: Table, ref: PromptRef, wager: number): void {
  requireModule(table.rules, "overexertion");
  const offer = openPrompt(table, ref, "overexert");
  const character = answerer(table, offer);
  const { trait, secret, attack } = offer;
  const most = largestWager(character, trait, offer.spare, table.rules);
  if (!(Number.isInteger(wager) && wager >= 1 && wager <= most))
    refuse(`${character.name} can wager at most ${dice(most)}.`);
  markAnswered(table, offer, [character]);

  const roll = rollDice(wager, offer.rule, table.diceFor(character, secret));
  const total = offer.successes + roll.successes;
  const passed = total >= offer.need;
  if (!passed) loseWager(character, trait, wager);
  const cost = passed ? "Nothing is lost." : `${trait} rolls ${dice(wager)} fewer until a rest.`;
  const line = say`${character} overexerts ${trait}: ${verdict(total, offer.need > 1 ? offer.need : undefined)} ${cost}`;
  const thrown = { playerId: character.playerId, sum: `Wager ${wager} → ${dice(wager)}`, roll };
  tellRoll(table, { line, topic: "roll", thrown: [thrown] }, secret && say`${character}`);

  const action = table.encounter?.actions.find(({ id }) => id === offer.actionId);
  if (action) action.successes = total;
  if (attack && passed) {
    meetAttack(table, character, table.records.characters.get(attack.targetId) ?? settled(), attack.strike, total);
  }
}
