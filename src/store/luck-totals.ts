/** Each player's luck in a campaign, added up as far as one entry of its log. */
import { type Luck, luckSchema, sumOfLuck } from "../rules/luck.js";
import { IN_CAMPAIGN, query, type Scope } from "./query.js";

const TOTALS = `SELECT doc FROM luck WHERE ${IN_CAMPAIGN}`;
const all = query<{ doc: string }>(TOTALS);
const one = query<{ doc: string }>(`${TOTALS} AND player_id = ?`);
const write = query("REPLACE INTO luck VALUES (?, ?, ?, ?)");
const drop = query(`DELETE FROM luck WHERE ${IN_CAMPAIGN} AND player_id = ?`);
const counted = query<{ through: number }>(`SELECT through FROM luck_counted WHERE ${IN_CAMPAIGN}`);
const markCounted = query("REPLACE INTO luck_counted VALUES (?, ?, ?)");

export class LuckTotals {
  constructor(private readonly scope: Scope) {}

  /** The number of the last entry that they include. */
  through(): number {
    return this.scope.get(counted)?.through ?? 0;
  }

  /** With no player, the whole table's. */
  of(playerId: string | undefined): Luck {
    const rows = playerId === undefined ? this.scope.all(all) : this.scope.all(one, playerId);
    return sumOfLuck(rows.map(({ doc }) => luckSchema.parse(JSON.parse(doc))));
  }

  add(rolls: { playerId: string; luck: Luck }[], through: number): void {
    for (const id of new Set(rolls.map(({ playerId }) => playerId))) {
      const theirs = rolls.filter(({ playerId }) => playerId === id).map(({ luck }) => luck);
      this.scope.run(write, id, JSON.stringify(sumOfLuck([this.of(id), ...theirs])));
    }
    this.scope.run(markCounted, through);
  }

  drop(playerId: string): void {
    this.scope.run(drop, playerId);
  }
}
