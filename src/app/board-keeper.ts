/** Keeps each board in step with the database: one edit in flight, the latest state winning, and no reply waiting on it. */
import type { Logger } from "pino";
import { sight } from "../game/encounters/site.js";
import { type Port, troubleOf } from "../kit/port.js";
import type { Post } from "../kit/reply.js";
import type { Store } from "../store/store.js";
import { BoardDrawing } from "./board-drawing.js";

export interface BoardPlace {
  guildId: string;
  campaignId: string;
  encounterId: string;
}

type Tell = (post: Post) => Promise<void>;

interface Flight {
  /** How to reach the table, from the latest request that has not been drawn yet. */
  next: Tell | undefined;
  landed: Promise<void>;
}

export class BoardKeeper {
  readonly #flights = new Map<string, Flight>();
  /** Who has been added to each private thread since start-up. Adding twice is harmless, only wasteful. */
  readonly #invited = new Map<string, Set<string>>();

  constructor(
    private readonly store: Store,
    private readonly log: Logger,
  ) {}

  redraw(place: BoardPlace, port: Port, tell: Tell): Promise<void> {
    const key = `${place.campaignId}/${place.encounterId}`;
    const flying = this.#flights.get(key);
    if (flying) {
      flying.next = tell;
      return flying.landed;
    }
    const flight: Flight = { next: tell, landed: Promise.resolve() };
    this.#flights.set(key, flight);
    flight.landed = this.#fly(key, flight, place, port);
    return flight.landed;
  }

  async #fly(key: string, flight: Flight, place: BoardPlace, port: Port): Promise<void> {
    for (let tell = flight.next; tell; tell = flight.next) {
      flight.next = undefined;
      await this.#draw(place, port, tell).catch((error: unknown) =>
        this.log.warn({ err: error }, "A board was not drawn"),
      );
    }
    this.#flights.delete(key);
  }

  async #draw({ guildId, campaignId, encounterId }: BoardPlace, port: Port, tell: Tell): Promise<void> {
    const guild = this.store.guild(guildId);
    const sighting = await this.store.transact(() => sight(guild.records(campaignId), encounterId));
    if (!sighting) return;
    const drawing = new BoardDrawing(sighting, campaignId, port, tell);
    try {
      await drawing.draw();
    } finally {
      const { site } = drawing;
      const moved = JSON.stringify(site) !== JSON.stringify(sighting.site);
      if (moved) await this.store.transact(() => guild.records(campaignId).boards.put(site));
    }
    const { channelId } = drawing.site;
    if (!sighting.board) this.#invited.delete(channelId);
    else if (sighting.private && channelId) await this.#invite(channelId, sighting.memberIds, port);
  }

  async #invite(threadId: string, memberIds: string[], port: Port): Promise<void> {
    const invited = this.#invited.get(threadId) ?? new Set();
    this.#invited.set(threadId, invited);
    for (const id of memberIds.filter((one) => !invited.has(one))) {
      try {
        await port.invite(threadId, id);
        invited.add(id);
      } catch (error) {
        this.log.warn({ err: error }, "A member was not added to a thread");
        // Any trouble but "other" is the thread's, and would meet the rest as well. The next drawing tries again.
        if (troubleOf(error) !== "other") return;
      }
    }
  }
}
