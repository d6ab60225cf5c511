import { party } from "../rules/support.js";
import type { TestTable } from "../support/table.js";

/** Ann and Bo, who have 5 Mana each and never defend, and an Ogre of pool 4. The lines begin as GM. */
export const casters = (...lines: string[]) =>
  party(
    "/track create name:Mana max:5 start:5 resets:rest",
    "/character set defence:take-it as:Ann\n/character set defence:take-it as:Bo",
    "/campaign set setting:injuries value:off",
    ...lines,
  );

export const fightIn = (combat: string, foe = "Ogre") =>
  `/encounter start name:Pit combat:${combat}\n/encounter add npc:${foe}\n/encounter join as:everyone`;

export const effectsOn = (at: TestTable, name: string) => at.character(name).tribulations.map((one) => one.name);
