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
  /** How to reach the table, from the latest request that has not been drawn yet. */
  next: Tell | undefined;
  /** The GMs among those who have asked since the last drawing began. */
  gmIds: string[];
  since: Since;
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
    const gmIds = place.gmId ? [place.gmId] : [];
    const current = this.#pending.get(key);
    if (current) {
      current.next = tell;
      current.gmIds.push(...gmIds);
      current.since.buried ||= place.buried;
      current.since.handedOver ||= place.handedOver;
      return current.done;
    }
    const pending: Pending = { next: tell, gmIds, since: { ...place }, done: Promise.resolve() };
    this.#pending.set(key, pending);
    pending.done = this.#drawAll(key, pending, place, port);
    return pending.done;
  }

  async #drawAll(key: string, pending: Pending, place: BoardPlace, port: Port): Promise<void> {
    for (let tell = pending.next; tell; tell = pending.next) {
      pending.next = undefined;
      const { buried, handedOver } = pending.since;
      pending.since = { buried: false, handedOver: false };
      await this.#draw({ ...place, buried, handedOver }, pending.gmIds.splice(0), port, tell).catch((error: unknown) =>
        this.log.warn({ err: error }, "A board was not drawn"),
      );
    }
    this.#pending.delete(key);
  }

  async #draw(
    { guildId, campaignId, encounterId, buried, handedOver }: BoardPlace,
    gmIds: string[],
    port: Port,
    tell: Tell,
  ): Promise<void> {
    const guild = this.store.guild(guildId);
    const snapshot = await this.store.transactFor(guildId, () =>
      snapshotOf(game, guild.records(campaignId), encounterId),
    );
    if (!snapshot) return;
    const drawing = new BoardDrawing(snapshot, { buried, handedOver }, campaignId, port, tell);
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
