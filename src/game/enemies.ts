/** What a roll is made against: anyone at the table, or any words at all. */
import type { Character } from "../rules/character.js";
import { type Reach, sameName } from "../rules/names.js";
import { type Enemy, enemyNamed, enemyOf } from "../rules/nemesis.js";
import type { Line } from "../store/entry.js";
import { lookUp } from "./cast.js";
import { say, strong } from "./story.js";
import type { Table } from "./table.js";

export interface Opposition {
  enemy?: Enemy;
  /** The whole name, by which it can be found again. */
  name?: string;
  against: Line;
}

/** Words that name a roller's Nemesis mean just that, and are not the start of someone else's name. */
export function findEnemy(table: Table, typed: string | undefined, rollers: (Character | undefined)[]): Opposition {
  const isNemesis = rollers.some((one) => typed && one?.nemesis && sameName(typed, one.nemesis));
  return enemyCalled(table, typed, isNemesis ? "whole" : "start");
}

export function enemyCalled(table: Table, typed: string | undefined, reach: Reach): Opposition {
  if (typed === undefined) return { against: [] };
  const [known] = lookUp(table, typed, reach);
  if (!known) return { enemy: enemyNamed(typed), name: typed, against: say` against ${strong(typed)}` };
  const family = !known.npc?.hidden && sameName(typed, known.npc?.copyOf?.name ?? "");
  return {
    enemy: enemyOf(known),
    name: family ? typed : known.name,
    against: say` against ${family ? strong(typed) : known}`,
  };
}
