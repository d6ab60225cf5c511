/** The uploaded pack that a GM has yet to agree to. A campaign has one at most, and the next takes its place. */
import { IN_CAMPAIGN, type Scope } from "./query.js";

export class WaitingPack {
  constructor(private readonly scope: Scope) {}

  get(id: string): string | undefined {
    return this.scope.value(`SELECT doc FROM waiting_packs WHERE ${IN_CAMPAIGN} AND id = ?`, id);
  }

  keep(id: string, text: string): void {
    this.scope.run("REPLACE INTO waiting_packs (guild_id, campaign_id, id, doc) VALUES (?, ?, ?, ?)", id, text);
  }

  drop(): void {
    this.scope.run(`DELETE FROM waiting_packs WHERE ${IN_CAMPAIGN}`);
  }
}
