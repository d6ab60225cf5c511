/** An encounter's board and where it stands, read with nobody acting. */
import { membersIn } from "../../engine/encounters.js";
import type { Game } from "../../engine/mechanic.js";
import { rulesOf } from "../../rules/ruleset.js";
import type { BoardSite } from "../../store/boards.js";
import type { Records } from "../../store/records.js";
import { type Board, type Handover, seeBoard, seeHandover } from "./board.js";

export interface BoardSnapshot {
  site: BoardSite;
  /** Absent once the encounter has ended, or its start has been undone. */
  board: Board | undefined;
  handover?: Handover | undefined;
  private: boolean;
  gmId: string | undefined;
  /** Who belongs in its thread, if that is private. */
  memberIds: string[];
  roleIds: string[];
}

export function snapshotOf(game: Game, records: Records, encounterId: string): BoardSnapshot | undefined {
  const site = records.boards.of(encounterId);
  const campaign = records.campaigns.get(records.scope.campaignId);
  if (!site || !campaign) return undefined;
  const encounter = records.encounters.get(encounterId);
  if (!encounter || encounter.ended)
    return { site, board: undefined, private: false, gmId: undefined, memberIds: [], roleIds: [] };
  const players = membersIn(records, encounter);
  const scene = { game, records, rules: rulesOf(campaign, records.section("party").tracks), encounter };
  return {
    site,
    board: seeBoard(scene),
    handover: seeHandover(scene),
    private: encounter.private,
    gmId: encounter.gmId,
    memberIds: [...new Set([encounter.gmId, ...campaign.gms, ...players].filter((id) => id !== undefined))],
    // The role with the server's own id is @everyone.
    roleIds: campaign.gmRoles.filter((id) => id !== records.scope.guildId),
  };
}
