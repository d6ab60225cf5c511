/** What a feature gives the engine. The list of them is static, and a hook exists only where two need it. */

import type { RollPurpose } from "../model/attempts.js";
import type { Campaign } from "../model/campaign.js";
import type { Character } from "../model/character.js";
import type { Roll } from "../model/dice.js";
import type { Effects } from "../model/effects.js";
import type { Part, Who } from "../model/facts.js";
import type { Prompts } from "../model/prompts.js";
import type { RuleTables } from "../model/rule-tables.js";
import type { Switch } from "../model/settings.js";
import type { ActiveAffliction } from "../rules/effects.js";
import type { Enemy } from "../rules/enemy.js";
import type { Pool } from "../rules/pool.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { BeforeImage } from "../store/documents.js";
import type { Line } from "./lines.js";
import type { Question, Words } from "./passages.js";

/** How many more effects one cause may set off. */
export interface Chain {
  left: number;
}

/** It takes the kinds of context as parameters, since a context holds the features in turn. */
export interface Hooks<Ctx, Fight, Read> {
  name: string;
  /** With its switch off it is hidden and changes no dice. The hooks from `afterRoll` on still run, as time passes for it. */
  setting?: Switch;
  words?: Partial<Words>;
  questions?: Partial<PromptKinds<Ctx>>;
  /** Its topics in `/help`. */
  help?: Record<string, (rules: Ruleset) => Line[]>;
  sheetLines?(character: Character, ctx: Read): Line[];
  /** What stands for it on the board, where the names of its afflictions say too little. */
  statusNames?(character: Character, rules: Ruleset): string[];
  /** What weighs on a character. Sums, odds, the board and the end of a round all read these. */
  afflictions?(character: Character, rules: Ruleset): ActiveAffliction[];
  /** Dice for one roll, beyond those of its afflictions. */
  poolParts?(ctx: Ctx, character: Character, enemy: Enemy): Part[];

  /** `purpose` is absent from a roll that cannot be tried again, or whose purpose is not yet known. */
  afterRoll?(
    ctx: Ctx,
    character: Character,
    result: { pool: Pool; roll: Roll },
    purpose: RollPurpose | undefined,
  ): void;
  /** Has them face one of a track's named threats. It cannot refuse. */
  threaten?(ctx: Ctx, characters: Character[], test: Effects["test"], chain: Chain | undefined): void;
  /** In group rounds, everyone's turn starts as the round is resolved. Those who are down have one only if they are `struggling`. */
  turnStart?(fight: Fight, character: Character): void;
  struggling?(character: Character, rules: Ruleset): boolean;
  afterHealing?(ctx: Ctx, character: Character): void;
  roundEnd?(fight: Fight): void;
  /** The NPCs have left by then. */
  encounterEnd?(fight: Fight): void;
  afterRest?(ctx: Ctx, character: Character): void;
  sessionStart?(ctx: Ctx): void;
  daysPass?(ctx: Ctx, days: number): void;
  /** What a character suffers from follows a changed entry, keeps its time left, and stays as it was if the entry goes. */
  tablesChanged?(ctx: Ctx, before: RuleTables): void;
  /** Runs once the handler is done, however the campaign was changed: by a command, a pack or an undo. */
  campaignChanged?(ctx: Ctx, before: Campaign): void;
  /** Runs after that with all that was changed, and again whenever an encounter has moved on. Gives whether it may have changed more. */
  catchUp?(ctx: Ctx, changes: BeforeImage[]): boolean;
}

/** Those that a prompt waits on: the first one's sheet, and all of them as the table may see them. */
export interface Awaited {
  character: Character;
  who: Who[];
}

export interface PromptKind<Ctx, Prompt> {
  /** What one is called, such as "called roll". */
  name: string;
  /** Gives nothing if it can no longer be answered. */
  ask(ctx: Ctx, prompt: Prompt, awaited: Awaited): Question | undefined;
}

export type PromptKinds<Ctx> = { [Kind in keyof Prompts]: PromptKind<Ctx, Prompts[Kind]> };
