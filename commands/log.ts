import { fileName } from "../src/files/index.js";
import { findSubject, readLog, recentEncounters, walkStory } from "../src/game/history.js";
import type { Table } from "../src/game/table.js";
import { boolean } from "../src/kit/options.js";
import * as controls from "../src/views/controls.js";
import { logPage } from "../src/views/log.js";
import { privately } from "../src/views/messages.js";
import { recapParts } from "../src/views/recap.js";
import { command, type Feature, on, type Reply } from "./shared/kit.js";
import { name } from "./shared/options.js";
import { opened } from "./shared/replies.js";
import { anyone, namesOf } from "./shared/suggest.js";

function recap({ campaign }: Table, subject: string | undefined): Reply {
  return {
    async later(desk) {
      const parts = await recapParts(campaign.name, walkStory(desk.step, subject));
      const files = parts.map((data, at) => ({
        name: fileName(campaign.name, `recap${at > 0 ? `-${at + 1}` : ""}.md`),
        data,
      }));
      return {
        posts: files.flatMap((file) => privately(["What has happened, as far as you may see it."], { files: [file] })),
      };
    },
  };
}

export const logFeature: Feature = {
  command: command({
    name: "log",
    description: "Read what has happened",
    options: {
      character: name("Only what concerns this character", anyone),
      encounter: name("Only this encounter", (table) => namesOf(recentEncounters(table))),
      recap: boolean("Download all of it as a Markdown file"),
    },
    run(table, options) {
      const subject = findSubject(table, options);
      return options.recap
        ? recap(table, subject)
        : opened(logPage(readLog(table, { subject, direction: "older", from: Number.MAX_SAFE_INTEGER })));
    },
  }),
  controls: [
    on(controls.turnLog, (table, bookmark) => ({ update: logPage(readLog(table, bookmark)) })),
    on(controls.recap, (table, { subject }) => recap(table, subject)),
  ],
};
