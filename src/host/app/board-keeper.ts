/** Keeps each board in step with the database: one drawing in flight, the latest state winning, and no reply waiting on it. */
import type { Logger } from "pino";
import { type BoardSnapshot, snapshotOf } from "../../features/combat/encounters/snapshot.js";
import { game } from "../../features/index.js";
import type { Port } from "../../kit/port.js";
import type { Post } from "../../kit/reply.js";
import type { Store } from "../../store/store.js";
import { BoardDrawing, type Since } from "./board-drawing.js";
import { ThreadMembers } from "./thread-members.js";

export interface BoardPlace extends Since {
  guildId: string;
  campaignId: string;
  encounterId: string;
  /** The GM who acted, if one did. A GM by role or by permission is known only when they act. */
  gmId?: string | undefined;
}

type Tell = (post: Post) => Promise<void>;

interface Pending {
  /** The requests that have come since the last drawing began. */
  waiting: (BoardPlace & { tell: Tell })[];
  done: Promise<void>;
}

export class BoardKeeper {
  readonly #pending = new Map<string, Pending>();
  /** By private thread. */
  readonly #members = new Map<string, ThreadMembers>();

  constructor(
    private readonly store: Store,
    private readonly log: Logger,
  ) {}

  redraw(place: BoardPlace, port: Port, tell: Tell): Promise<void> {
    const key = `${place.campaignId}/${place.encounterId}`;
    const current = this.#pending.get(key);
    const waiting = current?.waiting ?? [];
    waiting.push({ ...place, tell });
    if (current) return current.done;
    const done = this.#drawAll(key, waiting, port);
    this.#pending.set(key, { waiting, done });
    return done;
  }

  async #drawAll(key: string, waiting: Pending["waiting"], port: Port): Promise<void> {
    for (let latest = waiting.at(-1); latest; latest = waiting.at(-1))
      await this.#draw(latest, waiting.splice(0), port).catch((error: unknown) =>
        this.log.warn({ err: error }, "A board was not drawn"),
      );
    this.#pending.delete(key);
  }

  async #draw(latest: Pending["waiting"][number], asked: BoardPlace[], port: Port): Promise<void> {
    const { guildId, campaignId, encounterId, tell } = latest;
    const since = { buried: asked.some((one) => one.buried), handedOver: asked.some((one) => one.handedOver) };
    const gmIds = asked.flatMap(({ gmId }) => gmId ?? []);
    const guild = this.store.guild(guildId);
    const snapshot = await this.store.transactFor(guildId, () =>
      snapshotOf(game, guild.records(campaignId), encounterId),
    );
    if (!snapshot) return;
    const drawing = new BoardDrawing(snapshot, since, campaignId, port, tell);
    try {
      await drawing.draw();
      await this.#bringIn(snapshot, gmIds, drawing, port);
    } finally {
      const { location } = drawing;
      const moved = JSON.stringify(location) !== JSON.stringify(snapshot.location);
      if (moved) await this.store.transact(() => guild.records(campaignId).boards.put(location));
    }
  }

  async #bringIn(snapshot: BoardSnapshot, gmIds: string[], drawing: BoardDrawing, port: Port): Promise<void> {
    const { channelId } = drawing.location;
    if (!channelId) return;
    if (!snapshot.board) this.#members.delete(channelId);
    if (!snapshot.private) return;
    const members = this.#members.get(channelId) ?? new ThreadMembers(channelId);
    this.#members.set(channelId, members);
    await members.bringIn([...snapshot.memberIds, ...gmIds], snapshot.roleIds, drawing, port);
  }
}
