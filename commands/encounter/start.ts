import { type StartOptions, startEncounter, threadHomeFor } from "../../src/game/encounters/lifecycle.js";
import type { Table } from "../../src/game/table.js";
import type { Handled } from "../../src/kit/reply.js";
import { privately } from "../../src/views/messages.js";

const NO_THREAD =
  "I could not open a thread, so the board is in this channel. To have threads, give me Create Public Threads and Send Messages in Threads.";

/** The thread is opened first, so that the encounter is stored, in one step, with the place where it will be played. */
export function start(table: Table, options: StartOptions): Handled<Table> {
  const parentId = threadHomeFor(table, options);
  if (parentId === undefined) return startEncounter(table, options);
  return {
    light: true,
    async later(desk) {
      const id = await desk.port.openThread(parentId, options.name, options.private ?? false).catch(() => undefined);
      return desk.act((now) => {
        startEncounter(now, options, id === undefined ? undefined : { id, parentId });
        return { posts: id === undefined ? privately([NO_THREAD]) : [] };
      });
    },
  };
}
