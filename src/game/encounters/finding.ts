/** "Which encounter?" is answered here. */
import type { Character } from "../../rules/character.js";
import { type Encounter, placeOf } from "../../rules/encounter.js";
import { choose } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import { listed } from "../../rules/words.js";
import { plays } from "../rights.js";
import { Stale, type Table } from "../table.js";
import { combatantsOf } from "./combatants.js";

/** What a board's button carries. */
export interface EncounterRef {
  encounter: string;
  revision: number;
}

export const refOfEncounter = ({ id, revision }: Encounter): EncounterRef => ({ encounter: id, revision });

/** A private encounter is known only to GMs and to those who are in it. */
export function knows(table: Table, encounter: Encounter): boolean {
  if (!encounter.private || table.isGm || encounter === table.encounter) return true;
  return combatantsOf(table.records, encounter).some((character) => plays(table, character));
}

export const knownEncounters = (table: Table): Encounter[] =>
  table.records.runningEncounters().filter((one) => knows(table, one));

/** The one that is named, or the one in this channel, or the only one that is running. */
export function findEncounter(table: Table, name?: string): Encounter {
  if (name !== undefined) return table.enter(choose(name, knownEncounters(table), "running encounter"));
  if (table.encounter) return table.encounter;
  const [only, ...others] = knownEncounters(table);
  if (!only) refuse("No encounter is running here. A GM starts one with /encounter start.");
  if (others.length === 0) return table.enter(only);
  const names = listed([only, ...others].map((encounter) => encounter.name));
  return refuse(`Several encounters are running: ${names}. Use this in the thread of the one that you mean.`);
}

/** An attack by or on an encounter's NPC belongs to that encounter, whichever channel it is typed in. */
export function enterFightOf(table: Table, characters: Character[]): void {
  const fight = knownEncounters(table).find((one) => characters.some(({ id, npc }) => npc && placeOf(one, id)));
  if (fight) table.enter(fight);
}

export function enterEncounter(table: Table, id: string): Encounter {
  const encounter = table.records.encounters.get(id);
  if (!encounter || encounter.ended) throw new Stale("That encounter is over.");
  return table.enter(encounter);
}

export function requireCombat(encounter: Encounter, combat: Encounter["combat"]): Encounter {
  if (encounter.combat === combat) return encounter;
  return refuse(
    combat === "rounds"
      ? `${encounter.name} runs by initiative. Use /attack on your turn, then /encounter next.`
      : `${encounter.name} runs in group rounds. Use /encounter declare, roll and resolve.`,
  );
}
