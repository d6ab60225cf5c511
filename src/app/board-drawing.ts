/** One drawing of a board. Whatever Discord has lost or refuses, the game is unharmed, and the GM is told once what to fix. */
import type { Sighting } from "../game/encounters/site.js";
import { messageIn } from "../kit/control.js";
import { type Port, type Trouble, troubleOf } from "../kit/port.js";
import type { Message, Post } from "../kit/reply.js";
import type { BoardSite } from "../store/boards.js";
import { boardMessage, closedBoard } from "../views/board.js";
import { publicly } from "../views/messages.js";
import { channel, member } from "../views/text.js";

const warnings = {
  deleted: "The board was deleted, so I have posted it again. Nothing is lost.",
  worn: "Discord would not edit the old board any more, so I have posted a new one. Nothing is lost.",
  pin: "I could not pin the board. Give me the Pin Messages permission, or pin it by hand.",
  post: "I could not post the board. Give me View Channel, Send Messages, Send Messages in Threads and Embed Links. Until then, /encounter show has its buttons.",
  moved: "The encounter's thread was deleted or locked. Nothing is lost, and play goes on in",
  homeless:
    "The encounter's private thread is gone, and I could not open another. Give me Create Private Threads, then use /encounter show.",
  lost: "The board's channel was deleted or locked. Nothing is lost: /encounter show has the board and its buttons, in any channel.",
  archive: "I could not archive the encounter's thread. Give me the Manage Threads permission, or close it by hand.",
};

export class BoardDrawing {
  readonly site: BoardSite;

  constructor(
    private readonly sighting: Sighting,
    private readonly campaignId: string,
    private readonly port: Port,
    private readonly tell: (post: Post) => Promise<void>,
  ) {
    this.site = { ...sighting.site };
  }

  async draw(): Promise<void> {
    const { board } = this.sighting;
    if (!board) return this.#close();
    const message = messageIn(this.campaignId, boardMessage(board));
    // An imported encounter has had no channel yet.
    const trouble = this.site.channelId ? await this.#editOrPost(message) : "channel-gone";
    if (trouble === "forbidden") await this.#warn("post");
    else if (trouble === "channel-gone" || trouble === "archived") await this.#move(board.name, message);
  }

  async #editOrPost(message: Message): Promise<Trouble | undefined> {
    const { channelId, messageId } = this.site;
    if (!messageId) return this.#post(message);
    const trouble = await this.#edit(messageId, message);
    if (trouble !== "message-gone" && trouble !== "worn-out") return trouble;

    const failure = await this.#post(message);
    if (failure) return failure;
    if (trouble === "worn-out") await this.port.remove(channelId, messageId).catch(ignore);
    await this.#warn(trouble === "worn-out" ? "worn" : "deleted");
    return undefined;
  }

  async #edit(messageId: string, message: Message): Promise<Trouble | undefined> {
    const { channelId } = this.site;
    const edit = (): Promise<void> => this.port.edit(channelId, messageId, message);
    const trouble = await attempt(edit);
    return trouble === "archived" ? attempt(() => this.port.archive(channelId, false).then(edit)) : trouble;
  }

  #post(message: Message): Promise<Trouble | undefined> {
    return attempt(async () => {
      const id = await this.port.send(this.site.channelId, message);
      this.site.messageId = id;
      await this.port.pin(this.site.channelId, id, true).catch(() => this.#warn("pin"));
    });
  }

  /** Into a new thread or, failing that and unless it is private, into the parent channel. */
  async #move(name: string, message: Message): Promise<void> {
    const { parentId, channelId } = this.site;
    if (!parentId) return channelId ? this.#warn("lost") : undefined;
    let trouble: Trouble | undefined;
    const threadId = await this.port.openThread(parentId, name, this.sighting.private).catch((error: unknown) => {
      trouble = troubleOf(error);
      return undefined;
    });
    if (trouble === "channel-gone") return this.#warn("lost");
    if (!threadId && this.sighting.private) return this.#warn("homeless");
    Object.assign(this.site, {
      channelId: threadId ?? parentId,
      parentId: threadId ? parentId : null,
      messageId: null,
    });
    if ((await this.#post(message)) === "forbidden") await this.#warn("post");
    if (channelId) await this.#say(`${warnings.moved} ${channel(this.site.channelId)}.`);
  }

  /** Archiving comes last, because nothing can be changed in an archived thread. */
  async #close(): Promise<void> {
    const { channelId, messageId, parentId } = this.site;
    this.site.messageId = null;
    if (messageId) {
      await this.#edit(messageId, closedBoard()).catch(ignore);
      await this.port.pin(channelId, messageId, false).catch(ignore);
    }
    if (!parentId || !channelId) return;
    const trouble = await attempt(() => this.port.archive(channelId, true));
    if (trouble === "forbidden") await this.#warn("archive");
  }

  async #warn(name: keyof typeof warnings): Promise<void> {
    if (this.site.warnings.split(" ").includes(name)) return;
    this.site.warnings = `${this.site.warnings} ${name}`.trim();
    await this.#say(warnings[name]);
  }

  /** Word of a private encounter goes to its own thread, as long as it has one that takes messages. */
  async #say(words: string): Promise<void> {
    const { channelId } = this.site;
    const pings = this.sighting.gmId ? [this.sighting.gmId] : [];
    for (const post of publicly([["⚠️", ...pings.map(member), words].join(" ")], { pings })) {
      if (this.sighting.private && channelId)
        await this.port.send(channelId, post.message).catch(() => this.tell(post));
      else await this.tell(post);
    }
  }
}

const ignore = (): undefined => undefined;

/** Gives the trouble that a board can answer. Any other, such as an outage, is thrown, and the next change tries again. */
async function attempt(request: () => Promise<void>): Promise<Trouble | undefined> {
  try {
    await request();
    return undefined;
  } catch (error) {
    if (troubleOf(error) === "other") throw error;
    return troubleOf(error);
  }
}
