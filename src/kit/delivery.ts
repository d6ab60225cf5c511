/** Gets one interaction's replies to the table. The change is already committed, so a refused reply tries another way. */
import type { Logger } from "pino";
import { messageIn, modalIn } from "./control.js";
import type { Interaction } from "./interaction.js";
import { type Port, type Responder, troubleOf } from "./port.js";
import type { Message, Post, Reply } from "./reply.js";
import { clip } from "./suggestions.js";

const CONTENT_LIMIT = 2000;

export const notice = (content: string): Message => ({ content, allowed_mentions: { parse: [] } });

export class Delivery {
  /** `lost` is an interaction that Discord no longer takes answers to. */
  #state: "fresh" | "deferred" | "answered" | "lost" = "fresh";
  scope = "";

  constructor(
    private readonly interaction: Interaction,
    private readonly responder: Responder,
    private readonly port: Port,
    private readonly log: Logger,
  ) {}

  async defer(): Promise<void> {
    if (this.#state === "fresh") await this.#first("deferred", () => this.responder.defer());
  }

  async send<Context>({ modal, update, posts = [] }: Reply<Context>): Promise<void> {
    if (modal) await this.#first("answered", () => this.responder.modal(modalIn(this.scope, modal)));
    if (update && this.#state === "fresh") {
      await this.#first("answered", () => this.responder.update(messageIn(this.scope, update)));
    }
    const away = (post: Post): boolean => !post.private && (post.channelId ?? this.#here) !== this.#here;
    for (const post of posts) if (!away(post)) await this.post(post);

    const elsewhere = posts.filter(away);
    if (elsewhere[0] && this.#unanswered) {
      await this.post({ message: notice(`Done. See <#${elsewhere[0].channelId}>.`), private: true });
    }
    for (const { message, channelId = this.#here } of elsewhere) {
      const sent = await this.#attempt(() => this.port.send(channelId, messageIn(this.scope, message)));
      if (!sent) await this.post({ message, private: true });
    }
  }

  /** Every interaction gets an answer, even one that had nothing to say. */
  async finish(): Promise<void> {
    if (this.#unanswered) await this.post({ message: notice("Done."), private: true });
  }

  async post(post: Post): Promise<void> {
    // A deferred answer is private, so a public one has to follow it.
    if (this.#state === "deferred" && !post.private) await this.finish();
    const message = messageIn(this.scope, post.message);
    const forms = message.files?.length ? [message, withoutFiles(message)] : [message];
    for (const form of forms) if (await this.#answer(form, post.private ?? false)) return;
    if (this.#state === "fresh") this.#state = "lost";
    if (!post.private) await this.#attempt(() => this.port.send(this.#here, forms.at(-1) ?? message));
  }

  get #here(): string {
    return this.interaction.channel.id;
  }

  get #unanswered(): boolean {
    return this.#state === "fresh" || this.#state === "deferred";
  }

  async #answer(message: Message, isPrivate: boolean): Promise<boolean> {
    if (this.#state === "lost") return false;
    const sent = await this.#attempt(() => {
      if (this.#state === "fresh") return this.responder.post(message, isPrivate);
      return this.#state === "deferred"
        ? this.responder.fillDeferred(message)
        : this.responder.followUp(message, isPrivate);
    });
    if (sent) this.#state = "answered";
    return sent;
  }

  async #first(state: "deferred" | "answered", answer: () => Promise<void>): Promise<void> {
    this.#state = (await this.#attempt(answer)) ? state : "lost";
  }

  async #attempt(send: () => Promise<unknown>): Promise<boolean> {
    try {
      await send();
      return true;
    } catch (error) {
      // A retry after a time-out finds that the first try arrived.
      if (troubleOf(error) === "answered") return true;
      this.log.warn({ err: error, interaction: this.interaction.id }, "A reply was not delivered");
      return false;
    }
  }
}

function withoutFiles({ files = [], ...message }: Message): Message {
  // A picture, which has alt text, only repeats the message. Any other file is missed.
  if (files.every(({ description }) => description)) return message;
  const warning =
    "\nThe file could not be attached. Check that I have the Attach Files permission here, and try again.";
  return { ...message, content: clip(message.content ?? "", CONTENT_LIMIT - warning.length) + warning };
}
