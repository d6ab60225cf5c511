/** The end of a round, in either way of fighting. */
import { type Encounter, openNextRound } from "../../rules/encounter.js";
import { passRound } from "../../rules/time.js";
import { listed } from "../../rules/words.js";
import { tellHarm } from "../harm.js";
import { endOffers } from "../overexertion-offer.js";
import { say } from "../story.js";
import type { Table } from "../table.js";
import { combatantsOf } from "./combatants.js";

export function endRound(table: Table, encounter: Encounter): void {
  for (const character of combatantsOf(table.records, encounter)) {
    const { harms, ended } = passRound(character, table.rules, table.diceFor(character));
    for (const { cause, harm } of harms) tellHarm(table, character, harm, say` from ${cause}`);
    if (ended.length > 0)
      table.announce(say`${listed(ended)} ${ended.length === 1 ? "ends" : "end"} for ${character}.`, { topic: "time" });
  }
  endOffers(table, encounter.id);
  openNextRound(encounter);
  table.handovers.add(encounter);
}
