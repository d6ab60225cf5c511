/** Three of the engine's promises: no refusal after a die, every change in the log, and no change from a look. */
import type { Database } from "better-sqlite3";
import { InteractionResponseType } from "discord-api-types/v10";
import { views } from "../../commands/index.js";
import { verifyProof } from "../../src/features/fairness/proof.js";
import type { Draw, Entry, Stream } from "../../src/model/entry.js";
import type { Answer, Channel, Member } from "../standin/index.js";
import { Witness } from "./witness.js";

/** One interaction, or a lull between two. `what` is a command's words, or a control's id from its name on. */
export interface Move {
  kind: "commands" | "suggestions" | "clicks" | "modals" | "lulls";
  who: Member;
  channel: Channel;
  what: string;
}

const LOOKS = {
  commands:
    /^(sheet|odds|log|help|gm (screen|nudge)|pause|dice (stats|unseal)|character edit|item bulk)$| (list|show|export)$/,
  clicks:
    /^(peek|challenge-trait|waiting|questions|edit-sheet|successor|stash|item-show|sheet|edit|characters|abilities|compose|saved|guide|level|own-tracks?|notes|note-show|workshop-page|log|recap|proof|cancel|entry|sheet-text|gear|help|note|note-pick|session-recap)(:|$)|^board:\w+:\w+:(details|end|more)$/,
};

const OF_CAMPAIGN = "guild_id = c.guild_id AND campaign_id = c.campaign_id";
const STATES = `SELECT campaign_id, concat(state, doc,
  ${["characters", "encounters", "prompts", "random_tables", "notes", "sections", "adventures", "scenes"].map((table) => `(SELECT group_concat(doc) FROM ${table} WHERE ${OF_CAMPAIGN})`)},
  (SELECT group_concat(concat(seed, next_roll, unsealed)) FROM seeds WHERE ${OF_CAMPAIGN}),
  (SELECT max(number) FROM entries WHERE ${OF_CAMPAIGN})) FROM campaigns AS c WHERE guild_id = ?`;

/** A button on an earlier refusal updates that message, and gives its own answer after it. */
export const isRefusal = ({ type, messages }: Answer): boolean =>
  messages
    .slice(type === InteractionResponseType.UpdateMessage && messages.length > 1 ? 1 : 0)
    .some(({ text, ephemeral }) => ephemeral && /^⚠️/m.test(text));

export const isLook = ({ kind, what }: Move, { form }: Answer): boolean =>
  kind === "suggestions" ||
  kind === "lulls" ||
  form !== undefined ||
  (kind !== "modals" && LOOKS[kind].test(what)) ||
  (kind === "clicks" && views.has(what.split(":")[0] ?? ""));

export const faultsIn = (broken: Record<string, boolean>): string[] =>
  Object.keys(broken).filter((rule) => broken[rule]);

export class Ledger {
  /** What the latest interaction did. */
  latest = {
    changed: [] as string[],
    deleted: [] as string[],
    rolled: false,
    entries: [] as (Entry & { campaignId: string })[],
  };
  readonly witness = new Witness();
  readonly #states;
  readonly #commits;
  readonly #stored;
  readonly #sheets;
  readonly #rolls: (Draw & { campaignId: string; interaction: string })[] = [];
  #before = new Map<string, string>();
  #version: unknown;

  constructor(
    db: Database,
    private readonly guildId: string,
  ) {
    this.#states = db.prepare<[string], [string, string]>(STATES).raw();
    this.#commits = db.prepare("PRAGMA data_version").pluck();
    this.#stored = db.prepare<[string], { campaignId: string; draws: string }>(
      "SELECT campaign_id AS campaignId, doc -> 'draws' AS draws FROM entries WHERE interaction_id = ?",
    );
    this.#sheets = db
      .prepare(
        "SELECT count(*) FROM characters WHERE guild_id = ? AND campaign_id = ? AND player_id = ? AND NOT retired",
      )
      .pluck();
  }

  judge(move: Move, answer: Answer): string[] {
    const { faces, written } = this.witness.take();
    const [before, after] = [this.#before, this.#statesNow()];
    const changed = [...new Set([...before.keys(), ...after.keys()])].filter((id) => before.get(id) !== after.get(id));
    const kept = written.flatMap((entry) => {
      const row = this.#stored.get(entry.interactionId);
      return row ? [{ ...entry, campaignId: row.campaignId, draws: JSON.parse(row.draws) as Draw[] }] : [];
    });
    const rolls = kept.flatMap(({ draws, campaignId, interactionId: interaction }) =>
      draws.map((draw) => ({ ...draw, campaignId, interaction })),
    );
    this.#before = after;
    this.#rolls.push(...rolls);
    this.latest = { changed, deleted: changed.filter((id) => !after.has(id)), rolled: faces.length > 0, entries: kept };

    const types = written.flatMap(({ events }) => events.map(({ type }) => type));
    // A deleted campaign takes its log with it, and a new one may be logged where it was asked for.
    const isLogged = (id: string) =>
      after.has(id)
        ? kept.some(({ campaignId }) => campaignId === id || !before.has(id))
        : types.includes("campaign-deleted");
    const logged = rolls.flatMap(({ stream, faces }) => faces.map((face) => `${stream} ${face}`));
    const firstSheet = () =>
      move.what === "sheet" &&
      types.join() === "starter-made" &&
      this.#sheets.get(this.guildId, kept[0]?.campaignId, move.who.id) === 1;
    return faultsIn({
      "something was refused after a die had fallen":
        (faces.length > 0 && isRefusal(answer)) || types.includes("cut-short"),
      "the dice in the log are not those that fell": faces.sort().join() !== logged.sort().join(),
      "a change was not logged": !changed.every(isLogged),
      "a refusal changed something": isRefusal(answer) && changed.length > 0,
      "looking changed something": isLook(move, answer) && changed.length > 0 && !firstSheet(),
    });
  }

  /** SQLite counts what other connections commit, so the campaigns are read only when there is something to find. */
  #statesNow(): Map<string, string> {
    const last = this.#version;
    this.#version = this.#commits.get();
    return this.#version === last ? this.#before : new Map(this.#states.all(this.guildId));
  }

  /** Holds the files from all of a stream's seeds against the dice that were seen to fall. */
  judgeProofs(campaignId: string, stream: Stream, files: Buffer[]): { proved: number; faults: string[] } {
    const keyOf = ({ number, interaction, faces }: Draw & { interaction: string }) =>
      `Roll ${number} (${interaction}: ${faces})`;
    const proved = new Set(files.flatMap((data) => JSON.parse(String(data)).rolls.map(keyOf)));
    const due = this.#rolls.filter((roll) => roll.campaignId === campaignId && roll.stream === stream).map(keyOf);
    const faults = [
      ...faultsIn({
        "no proof came": files.length === 0,
        "a proof has rolls that never fell": proved.size > due.length,
      }),
      ...files.flatMap((data) => verifyProof(data).faults),
      ...due.filter((roll) => !proved.has(roll)).map((roll) => `${roll} is in no ${stream} proof`),
    ];
    return { proved: proved.size, faults };
  }
}
