/** Initiative: whose turn it is, and passing it on. */
import type { Character } from "../../rules/character.js";
import { type Encounter, moveOn, spendAid } from "../../rules/encounter.js";
import { findTurn } from "../../rules/initiative.js";
import { refuse } from "../../rules/refusal.js";
import { endOffers } from "../overexertion-offer.js";
import { controls, requireGm } from "../rights.js";
import { say, series } from "../story.js";
import type { Table } from "../table.js";
import { inTurn, orderOf, standingIn } from "./combatants.js";
import { requireCombat } from "./finding.js";
import { involve } from "./joining.js";
import { endRound } from "./round-end.js";

/** Moves the turn on if nobody is left in it. With nobody standing it rests, and no rounds go by. */
export function settleTurn(table: Table, encounter: Encounter): void {
  if (!encounter.begun) return;
  const { round, turn } = encounter;
  if (!findTurn(encounter, orderOf(table, encounter)) && standingIn(table, encounter).length > 0) {
    endRound(table, encounter);
    findTurn(encounter, orderOf(table, encounter));
  }
  if (encounter.round === round && encounter.turn.every((id) => turn.includes(id))) return;
  moveOn(encounter);
  if (!encounter.turn.some((id) => turn.includes(id))) endOffers(table, encounter.id);
  table.handovers.add(encounter);
}

/** The first attack begins the fight. A player then attacks in turn or by a Bond's aid, and a GM at any time. */
export function claimTurn(table: Table, encounter: Encounter, attacker: Character): void {
  involve(table, encounter, attacker);
  encounter.begun = true;
  settleTurn(table, encounter);
  if (encounter.turn.includes(attacker.id) || spendAid(encounter, attacker.id, table.rules) || table.isGm) return;
  const aid = table.rules.bonds === "on" && attacker.bond ? ", or use /bond aid" : "";
  refuse(`It is not ${attacker.name}'s turn. Wait for the ping${aid}. A GM can act for anyone at any time.`);
}

/** In a shared turn each player ends their own part, and a GM all of it. */
export function nextTurn(table: Table, encounter: Encounter): void {
  requireCombat(encounter, "initiative");
  if (standingIn(table, encounter).length === 0)
    refuse("Nobody in this encounter can act. Add or heal someone, or use /encounter end.");
  if (!encounter.begun) {
    requireGm(table, "begin the fight");
    encounter.begun = true;
    table.tell(say`The fight begins.`, { topic: "attack" });
    return;
  }
  const ending = inTurn(table.records, encounter).filter((character) => controls(table, character));
  if (ending.length === 0) refuse("It is not your turn. Only the player whose turn it is, or a GM, can end it.");
  encounter.done.push(...ending.map(({ id }) => id));
  const who = ending.some(({ npc }) => npc?.hidden) ? say`The GM` : series(ending);
  table.tell(say`${who} ${ending.length === 1 ? "ends" : "end"} the turn.`);
}
