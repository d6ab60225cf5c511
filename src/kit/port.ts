/** What each way in must be able to do. Every method rejects with a `PortError` when it is refused. */
import type { Message, Modal, Suggestion } from "./message.js";

export type Trouble = "answered" | "message-gone" | "channel-gone" | "archived" | "forbidden" | "other";

const NO_ANSWER = "Discord did not answer.";

export class PortError extends Error {
  /** `reason` is for the table: the cause in a sentence, and what would mend it. */
  constructor(
    readonly trouble: Trouble,
    message: string,
    readonly reason: string = NO_ANSWER,
  ) {
    super(message);
  }
}

export const troubleOf = (error: unknown): Trouble => (error instanceof PortError ? error.trouble : "other");
export const reasonOf = (error: unknown): string => (error instanceof PortError ? error.reason : NO_ANSWER);

/** Channels, threads and the messages that outlive an interaction. */
export interface Port {
  /** Gives the new message's id. Two sends with one `key`, of at most 25 characters, post one message. */
  send(channelId: string, message: Message, key?: string): Promise<string>;
  edit(channelId: string, messageId: string, message: Message): Promise<void>;
  remove(channelId: string, messageId: string): Promise<void>;
  /** Told that a new message stands for an older one, and is no news in itself. */
  replaced?(oldId: string, newId: string): void;
  pin(channelId: string, messageId: string, pinned: boolean): Promise<void>;
  /** Gives the new thread's id. */
  openThread(parentId: string, name: string, isPrivate: boolean): Promise<string>;
  invite(threadId: string, memberId: string): Promise<void>;
  /** `words` must mention the roles. Gives those whose members were not all added. */
  inviteRoles(threadId: string, roleIds: string[], words: string): Promise<string[]>;
  archive(threadId: string, archived: boolean): Promise<void>;
}

/** The answers to one interaction. Exactly one of the first six comes first. */
export interface Responder {
  post(message: Message, isPrivate: boolean): Promise<void>;
  update(message: Message): Promise<void>;
  modal(modal: Modal): Promise<void>;
  suggest(suggestions: Suggestion[]): Promise<void>;
  /** Always private: that cannot be changed after, and what follows may be a refusal or a secret. */
  defer(): Promise<void>;
  /** Takes a click and shows nothing yet. */
  hold(): Promise<void>;
  /** Fills what `defer` posted or, after `hold`, redraws the clicked message. */
  fillDeferred(message: Message): Promise<void>;
  /** Deletes the message that the first answer updated. */
  dismiss(): Promise<void>;
  followUp(message: Message, isPrivate: boolean): Promise<void>;
}
