/** What attacks share, whether they are made at once or declared for a group round. */
import type { Strike } from "../rules/attack.js";
import type { Character } from "../rules/character.js";
import { isDown } from "../rules/health.js";
import { exactly } from "../rules/names.js";
import type { Attempt } from "../rules/pool.js";
import { refuse } from "../rules/refusal.js";
import type { Track } from "../rules/tables.js";
import { findHarm, findLocation } from "./injuries.js";
import { attemptOf, type PoolOptions, requireDice } from "./rolling.js";
import { seeName } from "./secrets.js";
import type { Table } from "./table.js";

export interface AttackOptions extends PoolOptions {
  track?: Track | undefined;
  location?: string | undefined;
  harm?: string | undefined;
  ranged?: boolean | undefined;
}

/** What is not typed comes from the weapon, or from the NPC. A character's physical attack is otherwise Might. */
export function aimOf(
  table: Table,
  attacker: Character | undefined,
  options: AttackOptions,
): { attempt: Attempt; strike: Strike } {
  const track = options.track ?? attacker?.npc?.track ?? "physical";
  const usual = track === "physical" && attacker && !attacker.npc ? "Might" : undefined;
  const attempt = requireDice(attacker, attemptOf(table, attacker, options, usual));
  const weapons = (attempt.gear ?? []).flatMap((name) => exactly(name, attacker?.items ?? []) ?? []);
  const strike = {
    track,
    location: findLocation(table.rules, options.location),
    harm: findHarm(table.rules, options.harm) ?? weapons.find(({ harm }) => harm)?.harm ?? attacker?.npc?.harm,
    ranged: options.ranged ?? (weapons.some(({ ranged }) => ranged) || undefined),
  };
  return { attempt, strike };
}

export function strikeWords({ track, ranged, location }: Strike): string {
  const words = [track === "psychological" && track, ranged && "ranged", location].filter(Boolean);
  return words.length > 0 ? ` (${words.join(", ")})` : "";
}

/** Says so when someone who carries a weapon has not named it, since they may expect it to count. */
export function unarmed({ items }: Character, { gear, pool }: Attempt, { track, harm }: Strike): string | undefined {
  const bare = track === "physical" && (gear ?? pool ?? harm) === undefined;
  return bare && items.some((item) => item.harm) ? ", unarmed" : undefined;
}

/** A GM allows someone on the brink to act by acting for them. */
export function requireAble(table: Table, character: Character): void {
  if (!isDown(character, table.rules)) return;
  if (character.npc) refuse(`${character.name} is down. /heal brings it back.`);
  if (!table.isGm) refuse(`${character.name} is on the brink and cannot act. A GM can allow it by acting as them.`);
}

export function requireFairTarget(table: Table, attacker: Character | undefined, target: Character): void {
  if (target === attacker) refuse(`${target.name} cannot be their own target. Choose someone else.`);
  if (target.npc && isDown(target, table.rules))
    refuse(`${seeName(target, table.viewer)} is already down. Choose another target.`);
}
