/** What a mechanic gives the engine. The list of them is static, and a hook exists only where two need it. */

import type { Roll } from "../model/dice.js";
import type { Campaign } from "../rules/campaign.js";
import type { Character } from "../rules/character.js";
import type { ActiveAffliction } from "../rules/effects.js";
import type { Encounter } from "../rules/encounter.js";
import type { Enemy } from "../rules/enemy.js";
import type { Part } from "../rules/facts.js";
import type { Pool } from "../rules/pool.js";
import { isOn, type Ruleset, type Switch } from "../rules/settings.js";
import type { Stake } from "../rules/strike.js";
import type { Tables } from "../rules/tables.js";
import type { Records } from "../store/records.js";
import type { Line } from "./lines.js";
import type { Questions, Words } from "./passages.js";
import type { Table } from "./table.js";

export interface Mechanic {
  name: string;
  /** With its switch off it is hidden and changes no dice. The hooks from `afterRoll` on still run, as time passes for it. */
  setting?: Switch;
  words?: Partial<Words>;
  questions?: Partial<Questions>;
  /** Its topics in `/help`. */
  help?: Record<string, (rules: Ruleset) => Line[]>;
  sheetLines?(character: Character, scene: Scene): Line[];
  /** What stands for it on the board, where the names of its afflictions say too little. */
  glance?(character: Character, rules: Ruleset): string[];
  /** What weighs on a character. Sums, odds, the board and the end of a round all read these. */
  afflictions?(character: Character, rules: Ruleset): ActiveAffliction[];
  /** Dice for one roll, beyond those of its afflictions. */
  poolParts?(table: Table, character: Character, enemy: Enemy): Part[];

  /** `stake` is absent from a roll that cannot be tried again, such as a defence. */
  afterRoll?(table: Table, character: Character, result: { pool: Pool; roll: Roll }, stake: Stake | undefined): void;
  roundEnd?(table: Table<Encounter>): void;
  /** The NPCs have left by then. */
  encounterEnd?(table: Table<Encounter>): void;
  rest?(table: Table, character: Character): void;
  sessionStart?(table: Table): void;
  daysPass?(table: Table, days: number): void;
  /** What a character suffers from follows a changed entry, keeps its time left, and stays as it was if the entry goes. */
  tablesChanged?(table: Table, before: Tables): void;
  /** Runs once the handler is done, however the campaign was changed: by a command, a pack or an undo. */
  campaignChanged?(table: Table, before: Campaign): void;
}

/** The whole game, which the engine is given and never imports. */
export interface Game {
  mechanics: Mechanic[];
  words: Partial<Words>[];
}

/** Enough to read a campaign, with nobody acting. */
export interface Scene {
  game: Game;
  records: Records;
  rules: Ruleset;
}

export function mechanicsOn({ game, rules }: Pick<Scene, "game" | "rules">): Mechanic[] {
  return game.mechanics.filter(({ setting }) => isOn(rules, setting));
}

export function afflictionsOf(
  { game, rules }: Pick<Scene, "game" | "rules">,
  character: Character,
): ActiveAffliction[] {
  return mechanicsOn({ game, rules }).flatMap((mechanic) => mechanic.afflictions?.(character, rules) ?? []);
}
