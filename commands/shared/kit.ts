/** The command kit, for handlers that are given a table. */
import type { Context } from "../../src/engine/context.js";
import { type ContextMenu, kitFor, type Node } from "../../src/kit/command.js";
import type { ControlHandler } from "../../src/kit/control.js";
import type { Reply as KitReply } from "../../src/kit/reply.js";
import type { Switch } from "../../src/model/settings.js";
import type { Opener } from "./openers.js";
import type { ScreenHandler } from "./screens.js";

export type Reply = KitReply<Context>;

export type Handlers = (ControlHandler<Context> | ScreenHandler | Opener)[];

/** A slash command, and the handlers of the buttons that belong to it. */
export interface CommandSet {
  command: Node<Context>;
  /** `/help` leaves it out while this is off. */
  setting?: Switch;
  controls?: Handlers;
  menus?: ContextMenu<Context>[];
}

export const { command, group, on } = kitFor<Context>();
