/** Joins the runner to the game: one interaction is one transaction, committed before its reply is sent. */

import type { Logger } from "pino";
import { commands, controls } from "../../commands/index.js";
import { addUpLuck, LUCK_BATCH } from "../campaign/fairness.js";
import { timeWaits } from "../campaign/waiting.js";
import { boardsOutdatedBy, settle } from "../combat/encounter/settle.js";
import { NO_CAMPAIGN_YET, openTable } from "../engine/opening.js";
import { outcomeOf } from "../engine/outcome.js";
import { tellOutsiders } from "../engine/outsiders.js";
import type { Table } from "../engine/table.js";
import { logEntry, requireNotYetDone, requireUnchanged, runHandler, saveChanges } from "../engine/transaction.js";
import { game } from "../game.js";
import { BadInput, type Interaction } from "../kit/interaction.js";
import type { Port } from "../kit/port.js";
import type { Handled, Post, Reply } from "../kit/reply.js";
import type { Host } from "../kit/runner.js";
import { search } from "../rules/names.js";
import { Refusal, refuse } from "../rules/refusal.js";
import { purge, scrub } from "../store/erasure.js";
import { listErasure } from "../store/erasure-list.js";
import type { Store } from "../store/store.js";
import { ageWaits } from "../store/wait-times.js";
import { outcomePosts } from "../views/outcome.js";
import { failurePosts, refusalPosts, refusalReply } from "../views/refusal.js";
import { BoardKeeper } from "./board-keeper.js";
import { Reminders } from "./reminders.js";

/** What a reply posts, and the encounters whose boards that bears on. */
interface Consequences {
  posts: Post[];
  outdated: string[];
  handedOver: string[];
}

export class App implements Host<Table> {
  readonly commands = commands;
  readonly controls = controls;
  readonly search = search;
  readonly #boards: BoardKeeper;

  /** `script` holds faces for the next dice to show. Only the practice table ever puts any there. */
  constructor(
    private readonly store: Store,
    private readonly log: Logger,
    private readonly script: number[] = [],
  ) {
    this.#boards = new BoardKeeper(store, log);
  }

  act(
    interaction: Interaction,
    campaignId: string | undefined,
    work: (table: Table) => Handled<Table>,
  ): Promise<Reply<Table>> {
    return this.#atTable(interaction, campaignId, (table, founded) => {
      requireNotYetDone(table.guild, interaction.id);
      const tried = runHandler(table, work);
      const reply = "result" in tried ? (tried.result ?? {}) : { posts: refusalPosts(tried.stoppedBy) };
      if (table.transaction.emitted.length > 0) return this.#commit(table, reply);
      const looked = this.#finish(table, reply, {
        posts: reply.posts ?? [],
        outdated: reply.boards ?? [],
        handedOver: [],
      });
      return founded ? { ...looked, scope: NO_CAMPAIGN_YET } : looked;
    });
  }

  step<T>(interaction: Interaction, campaignId: string | undefined, work: (table: Table) => T): Promise<T> {
    return this.#atTable(interaction, campaignId, (table) => {
      const result = work(table);
      if (table.transaction.emitted.length > 0) throw new Error("A step emitted an event, which only an act can log");
      return result;
    });
  }

  explain(error: unknown, interaction: Interaction, committed: boolean): Reply<Table> {
    if (error instanceof Refusal || error instanceof BadInput) return refusalReply(error, interaction);
    this.log.error({ err: error, interaction: interaction.id }, "A handler failed");
    return { posts: failurePosts(committed) };
  }

  async passHours(guildId: string, hours: number, port: Port): Promise<void> {
    await this.store.transact(() => ageWaits(this.store.db, guildId, hours));
    await new Reminders(this.store, port, this.log).send(guildId);
  }

  /** Work that emits nothing has only looked, and must leave everything as it was. */
  #atTable<T>(
    request: Interaction,
    campaignId: string | undefined,
    work: (table: Table, founded: boolean) => T,
  ): Promise<T> {
    return this.store.transactFor(request.guildId, () => {
      const guild = this.store.guild(
        request.guildId ?? refuse("That works only in a server. In a direct message I can do /roll pool:5 and /help."),
      );
      const { table, founded } = openTable({ game, guild, request, campaignId, script: this.script });
      const result = work(table, founded);
      if (table.transaction.emitted.length > 0) return result;
      requireUnchanged(table);
      if (founded) guild.removeCampaign(table.campaign.id);
      return result;
    });
  }

  #commit(table: Table, reply: Reply<Table>): Reply<Table> {
    const saved = saveChanges(table);
    const changes = settle(table, saved) ? table.records.save() : saved;
    tellOutsiders(table);
    const { events } = logEntry(table, changes);
    timeWaits(table, changes);
    this.script.splice(0, table.transaction.dice.scriptedFaces);

    const handedOver = events.flatMap((event) => (event.type === "handed-over" ? event.encounterId : []));
    const outdated = boardsOutdatedBy(table, changes);
    const posts = [...outcomePosts(outcomeOf(table, changes)), ...(reply.posts ?? [])];
    return this.#finish(table, reply, { posts, outdated, handedOver });
  }

  /** Has boards drawn once the reply is sent: those that are out of date, and those that its posts push up. */
  #finish(table: Table, reply: Reply<Table>, { posts, outdated, handedOver }: Consequences): Reply<Table> {
    const { guild, campaign, isGm, member } = table;
    const buried = boardsBuriedBy(table, posts);
    const places = [...new Set([...outdated, ...buried, ...handedOver])].map((encounterId) => ({
      guildId: guild.id,
      campaignId: campaign.id,
      encounterId,
      gmId: isGm ? member.id : undefined,
      buried: buried.includes(encounterId),
      handedOver: handedOver.includes(encounterId),
    }));
    const { entry, emitted } = table.transaction;
    if (reply.erases) {
      const { id } = emitted.some(({ event }) => event.type === "campaign-deleted") ? campaign : member;
      listErasure(this.store.db, { guildId: guild.id, id }, new Date());
    }
    const afterwards: Reply<Table>["afterwards"] = async (port, tell) => {
      await Promise.all(places.map((place) => this.#boards.redraw(place, port, tell)));
      if (emitted.length > 0 && entry % LUCK_BATCH === 0)
        await this.store.transactFor(guild.id, () => addUpLuck(guild.records(campaign.id)));
      if (!reply.erases) return;
      await purge(this.store);
      await scrub(this.store);
    };
    return { ...reply, posts, scope: campaign.id, afterwards };
  }
}

function boardsBuriedBy({ request, encounter, records }: Table, posts: Post[]): string[] {
  const here = request.channel.id;
  const channels = new Set(posts.filter((post) => !post.private).map(({ channelId = here }) => channelId));
  return [...channels]
    .map((id) => (id === here ? encounter?.id : records.boards.runningIn(id)))
    .filter((id) => id !== undefined);
}
