/** What each way in must be able to do. Every method rejects with a `PortError` when it is refused. */
import type { Message, Modal, Suggestion } from "./reply.js";

export type Trouble = "answered" | "message-gone" | "channel-gone" | "archived" | "forbidden" | "worn-out" | "other";

export class PortError extends Error {
  constructor(
    readonly trouble: Trouble,
    message: string,
  ) {
    super(message);
  }
}

export const troubleOf = (error: unknown): Trouble => (error instanceof PortError ? error.trouble : "other");

/** Channels, threads and the messages that outlive an interaction. */
export interface Port {
  /** Gives the new message's id. */
  send(channelId: string, message: Message): Promise<string>;
  edit(channelId: string, messageId: string, message: Message): Promise<void>;
  remove(channelId: string, messageId: string): Promise<void>;
  pin(channelId: string, messageId: string, pinned: boolean): Promise<void>;
  /** Gives the new thread's id. */
  openThread(parentId: string, name: string, isPrivate: boolean): Promise<string>;
  invite(threadId: string, memberId: string): Promise<void>;
  archive(threadId: string, archived: boolean): Promise<void>;
}

/** The answers to one interaction. Exactly one of the first five comes first. */
export interface Responder {
  post(message: Message, isPrivate: boolean): Promise<void>;
  update(message: Message): Promise<void>;
  modal(modal: Modal): Promise<void>;
  suggest(suggestions: Suggestion[]): Promise<void>;
  /** Always private: that cannot be changed after, and what follows may be a refusal or a secret. */
  defer(): Promise<void>;
  fillDeferred(message: Message): Promise<void>;
  followUp(message: Message, isPrivate: boolean): Promise<void>;
}
