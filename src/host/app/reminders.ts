/** Sends the reminders that are due. Nothing about them is kept in memory, so a restart neither loses nor doubles one. */
import { createHash } from "node:crypto";
import type { Logger } from "pino";
import type { Request } from "../../engine/context.js";
import { openContext } from "../../engine/opening.js";
import { game } from "../../features/index.js";
import { summonsFor } from "../../features/waiting/play.js";
import { summonsPosts } from "../../features/waiting/screens.js";
import { messageIn } from "../../kit/control.js";
import { type Port, troubleOf } from "../../kit/port.js";
import type { Post } from "../../kit/reply.js";
import type { Store } from "../../store/store.js";
import { type Place, placesWithRemindersDue, type WaitTime } from "../../store/wait-times.js";

const nobodyIn = (id: string): Request => ({
  id: "reminder",
  member: { id: "", name: "", roleIds: [], managesServer: false },
  channel: { id, lineage: [id], isThread: false },
  canAttach: false,
});

export class Reminders {
  #sending: Promise<void> | undefined;
  #stopped = false;

  constructor(
    private readonly store: Store,
    private readonly port: Port,
    private readonly log: Logger,
  ) {}

  /** Never rejects. While one round of sending is under way, no other begins. It is for every server, or for one. */
  send(guildId?: string): Promise<void> {
    this.#sending ??= this.#sendAll(guildId)
      .catch(this.#report)
      .finally(() => {
        this.#sending = undefined;
      });
    return this.#sending;
  }

  async idle(): Promise<void> {
    await this.#sending;
  }

  /** Finishes the channel in hand. The rest stay due. */
  stop(): Promise<void> {
    this.#stopped = true;
    return this.idle();
  }

  async #sendAll(guildId: string | undefined): Promise<void> {
    const { store } = this;
    for (const place of await store.betweenTransactions(() => placesWithRemindersDue(store.db, Date.now())))
      if (!this.#stopped && (guildId ?? place.guildId) === place.guildId) await this.#remind(place).catch(this.#report);
  }

  /** It is marked only once it has gone. If the bot dies in between, the key keeps Discord from posting it twice. */
  async #remind(place: Place): Promise<void> {
    const { guildId, campaignId, channelId } = place;
    const { waitTimes } = this.store.guild(guildId).records(campaignId);
    const { due, posts } = await this.store.transactFor(guildId, () => {
      const due = waitTimes.dueIn(channelId, Date.now());
      return { due, posts: this.#postsFor(place, due) };
    });
    for (const [at, post] of posts.entries()) {
      const key = createHash("sha256").update(JSON.stringify([campaignId, due, at]));
      await this.port
        .send(post.channelId ?? channelId, messageIn(campaignId, post.message), key.digest("hex").slice(0, 24))
        .catch((error: unknown) => {
          // An outage passes, so the reminder stays due. A channel that is gone or closed to the bot will stay so.
          if (troubleOf(error) === "other") throw error;
          this.#report(error);
        });
    }
    await this.store.transact(() => waitTimes.markReminded(due));
  }

  #postsFor({ guildId, campaignId, channelId }: Place, due: WaitTime[]): Post[] {
    const guild = this.store.guild(guildId);
    if (!guild.campaigns().some(({ id }) => id === campaignId)) return [];
    const { ctx } = openContext({ game, guild, request: nobodyIn(channelId), campaignId });
    const ids = due.map(({ id }) => id);
    return summonsPosts(summonsFor(ctx, ids));
  }

  readonly #report = (error: unknown): void => this.log.warn({ err: error }, "A reminder was not sent");
}
