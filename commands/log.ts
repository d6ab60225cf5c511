import type { Context } from "../src/engine/context.js";
import { logFilePart } from "../src/features/history/file.js";
import { findSubject, readEntry, readLog, recentEncounters } from "../src/features/history/play.js";
import * as screens from "../src/features/history/screens.js";
import { fileName } from "../src/features/uploads/transfers.js";
import { boolean } from "../src/kit/options.js";
import { button, buttons } from "../src/ui/components.js";
import { type CommandSet, command, on, type Reply } from "./shared/kit.js";
import { name } from "./shared/options.js";
import { download, privateMessages, privateText } from "./shared/replies.js";
import { anyone, namesOf } from "./shared/suggest.js";

function recap({ campaign }: Context, subject: string | undefined, from?: number): Reply {
  return {
    async later(job) {
      const { data, next } = await logFilePart(job.step, campaign.name, subject, from);
      const name = fileName(campaign.name, from === undefined ? "recap.md" : `recap-from-${from + 1}.md`);
      const rows = buttons(next !== undefined && button("Next part", screens.recapControl.id({ subject, from: next })));
      return download("What has happened, as far as you may see it.", { name, data }, rows);
    },
  };
}

export const logCommands: CommandSet = {
  command: command({
    name: "log",
    description: "Read what has happened",
    options: {
      character: name("Only what concerns this character", anyone),
      encounter: name("Only this encounter", (ctx) => namesOf(recentEncounters(ctx))),
      recap: boolean("Download all of it as a Markdown file"),
    },
    run(ctx, options) {
      const subject = findSubject(ctx, options);
      if (options.recap) return recap(ctx, subject);
      const latest = readLog(ctx, { subject, direction: "older", from: Number.MAX_SAFE_INTEGER });
      return privateMessages(screens.logPage(latest));
    },
  }),
  controls: [
    on(screens.showEntryControl, (ctx, { entry }) => privateText(screens.wholeEntry(readEntry(ctx, entry)))),
    on(screens.turnLogControl, (ctx, bookmark) => ({ update: screens.logPage(readLog(ctx, bookmark)) })),
    on(screens.recapControl, (ctx, { subject, from }) => recap(ctx, subject, from)),
  ],
};
