/** What a way in hands to the runner: who did what, and where. */
import type { Component } from "./message.js";

export interface Member {
  id: string;
  name: string;
  roleIds: string[];
  managesServer: boolean;
}

export interface Channel {
  id: string;
  /** Its own id, then that of its parent channel if it is a thread, then its category's. */
  lineage: string[];
  isThread: boolean;
  /** The channel that a new thread would open under: itself, or a thread's parent. Absent where none can. */
  threadHomeId?: string | undefined;
}

export class Upload {
  constructor(
    readonly name: string,
    readonly size: number,
    readonly read: () => Promise<Uint8Array>,
  ) {}
}

export type Values = Record<string, unknown>;

export interface Answer {
  /** What was chosen in a menu. */
  picked: string[];
  /** What was typed in a modal, by field. */
  fields: Record<string, string>;
  /** The text displays of the message whose button or menu was used. */
  texts?: string[] | undefined;
}

export type Input =
  | { kind: "command"; path: string[]; values: Values }
  | { kind: "suggest"; path: string[]; values: Values; focused: string }
  | { kind: "control"; customId: string; answer: Answer };

/** The message whose button or menu was used. */
export interface Source {
  private: boolean;
  /** It was a menu that was used. */
  menu: boolean;
  /** Its components, if it is laid out with Components V2. */
  layout?: Component[] | undefined;
}

export interface Interaction {
  id: string;
  /** Absent in a direct message. */
  guildId: string | undefined;
  channel: Channel;
  member: Member;
  canAttach: boolean;
  input: Input;
  source?: Source | undefined;
  /** It was replayed or held up, so the member may have seen it fail. */
  mayBeLate?: boolean;
}

/** Input that no handler should see. Its message is for the person who sent it. */
export class BadInput extends Error {}
