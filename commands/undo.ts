import type { Context } from "../src/engine/context.js";
import { headlineOf, undo, undoable } from "../src/engine/undo.js";
import { integer, type Suggest } from "../src/kit/options.js";
import { type CommandSet, command } from "./shared/kit.js";

const entries: Suggest<Context> = (ctx) =>
  undoable(ctx, 25).map((entry) => ({
    name: `${entry.number}: ${headlineOf(ctx, entry)}`,
    value: entry.number,
  }));

export const undoCommands: CommandSet = {
  command: command({
    name: "undo",
    description: "Take back your latest change. A GM can take back any entry",
    options: { entry: integer("Its number in /log, if not the latest", 1, Number.MAX_SAFE_INTEGER, entries) },
    run: undo,
  }),
};
