/** Gets one interaction's replies to the table. The change is already committed, so a refused reply tries another way. */
import type { Logger } from "pino";
import { CONTENT_LIMIT, clip } from "./clip.js";
import { messageIn, modalIn } from "./control.js";
import type { Interaction } from "./interaction.js";
import { type Port, type Responder, troubleOf } from "./port.js";
import type { Message, Post, Reply } from "./reply.js";

/** A first answer has 3 seconds to arrive, files and all. A home connection may not send more than this in time. */
const PROMPT_UPLOAD_BYTES = 256 * 1024;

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
    if (this.#state === "fresh" && (await this.#attempt(() => this.responder.defer()))) this.#state = "deferred";
  }

  async send<Context>({ modal, update, posts = [] }: Reply<Context>): Promise<void> {
    if (modal) {
      const shown = await this.#attempt(() => this.responder.modal(modalIn(this.scope, modal)));
      this.#state = shown ? "answered" : "lost";
    }
    if (update) await this.#update(update);
    const away = (post: Post): boolean => !post.private && (post.channelId ?? this.#here) !== this.#here;
    for (const post of posts) if (!away(post)) await this.post(post);

    const elsewhere = posts.filter(away);
    if (elsewhere[0]?.channelId && this.#unanswered) {
      await this.post({ message: notice(`Done. See <#${elsewhere[0].channelId}>.`), private: true });
    }
    for (const { message, channelId = this.#here } of elsewhere) {
      // An imported encounter has no channel until its board is drawn, and it may be private.
      const sent =
        channelId !== "" && (await this.#attempt(() => this.port.send(channelId, messageIn(this.scope, message))));
      if (!sent) await this.post({ message, private: true });
    }
  }

  /** Every interaction gets an answer, even one that had nothing to say. */
  async finish(): Promise<void> {
    if (this.#unanswered) await this.post({ message: notice("Done."), private: true });
  }

  async post(post: Post): Promise<void> {
    const bytes = post.message.files?.reduce((sum, { data }) => sum + data.length, 0) ?? 0;
    if (bytes > PROMPT_UPLOAD_BYTES) await this.defer();
    // A deferred answer is private, so a public one has to follow it.
    if (this.#state === "deferred" && !post.private) await this.finish();
    const message = messageIn(this.scope, post.message);
    const forms = message.files?.length ? [message, withoutFiles(message)] : [message];
    for (const form of forms) if (await this.#answer(form, post.private ?? false)) return;
    // What the table cannot be told in an answer goes to the channel or, failing that, to the member alone.
    const plain = forms.at(-1) ?? message;
    if (!post.private && !(await this.#attempt(() => this.port.send(this.#here, plain))))
      await this.#answer(plain, true);
    if (this.#unanswered) this.#state = "lost";
  }

  /** Where the clicked message cannot be redrawn, its new words still reach the member. */
  async #update(message: Message): Promise<void> {
    const redraw = (): Promise<void> => this.responder.update(messageIn(this.scope, message));
    if (this.#state === "fresh" && (await this.#attempt(redraw))) this.#state = "answered";
    else if (message.content) await this.post({ message, private: true });
  }

  get #here(): string {
    return this.interaction.channel.id;
  }

  get #unanswered(): boolean {
    return this.#state === "fresh" || this.#state === "deferred";
  }

  async #answer(message: Message, isPrivate: boolean): Promise<boolean> {
    if (this.#state === "lost") return false;
    const { responder } = this;
    const filled = this.#state === "deferred" && (await this.#attempt(() => responder.fillDeferred(message)));
    const way = this.#state === "fresh" ? "post" : "followUp";
    const sent = filled || (await this.#attempt(() => responder[way](message, isPrivate)));
    if (sent) this.#state = "answered";
    return sent;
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
