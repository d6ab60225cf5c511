/** Each player's luck in a campaign, added up as far as one entry of its log. */
import { type Luck, luckSchema, sumOfLuck } from "../rules/luck.js";
import { IN_CAMPAIGN, type Scope } from "./query.js";

export class LuckTotals {
  constructor(private readonly scope: Scope) {}

  /** The number of the last entry that they include. */
  through(): number {
    return this.scope.value(`SELECT through FROM luck_counted WHERE ${IN_CAMPAIGN}`) ?? 0;
  }

  /** With no player, the whole table's. */
  of(playerId: string | undefined): Luck {
    const sql = `SELECT doc FROM luck WHERE ${IN_CAMPAIGN}`;
    const rows: { doc: string }[] =
      playerId === undefined ? this.scope.all(sql) : this.scope.all(`${sql} AND player_id = ?`, playerId);
    return sumOfLuck(rows.map(({ doc }) => luckSchema.parse(JSON.parse(doc))));
  }

  add(rolls: { playerId: string; luck: Luck }[], through: number): void {
    for (const id of new Set(rolls.map(({ playerId }) => playerId))) {
      const theirs = rolls.filter(({ playerId }) => playerId === id).map(({ luck }) => luck);
      this.scope.run("REPLACE INTO luck VALUES (?, ?, ?, ?)", id, JSON.stringify(sumOfLuck([this.of(id), ...theirs])));
    }
    this.scope.run("REPLACE INTO luck_counted VALUES (?, ?, ?)", through);
  }

  drop(playerId: string): void {
    this.scope.run(`DELETE FROM luck WHERE ${IN_CAMPAIGN} AND player_id = ?`, playerId);
  }
}
