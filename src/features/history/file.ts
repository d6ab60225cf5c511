/** The whole log as Markdown. */

import type { Step } from "../../engine/context.js";
import { passagesOf } from "../../engine/passages.js";
import { limits } from "../../model/limits.js";
import { sessionTitle } from "../../rules/describe.js";
import { speechLines } from "../../ui/speech.js";
import { bold, lineText, plain } from "../../ui/text.js";
import { type SeenEntry, seeAbout, walkLog } from "./play.js";

interface LogFilePart {
  data: Uint8Array;
  /** The entry after which the next part starts, if there is one. */
  next?: number;
}

/** As much of the history as one file takes. */
export async function logFilePart(step: Step, campaign: string, subject?: string, from?: number): Promise<LogFilePart> {
  // Written in place, since joining a full file's pieces at the end would hold the event loop.
  const data = Buffer.alloc(limits.fileBytes);
  const heading = data.write(`# ${plain(campaign)}\n`);
  let size = heading;
  for await (const entries of walkLog(step, (entry, ctx) => seeAbout(ctx, entry, subject), { subject, from })) {
    for (const entry of entries) {
      const text = entryText(entry);
      if (size + Buffer.byteLength(text) > data.length && size > heading)
        return { data: data.subarray(0, size), next: entry.number - 1 };
      size += data.write(text, size);
    }
  }
  return { data: data.subarray(0, size) };
}

/** In a file a mention would be a bare id, which means nothing to a reader. */
const withoutMentions = (markdown: string): string =>
  markdown.replace(/(?<!\\)<(@&|@|#)\d+>/g, (_, kind) =>
    kind === "#" ? "a channel" : kind === "@" ? "a member" : "a role",
  );

function entryText({ number, at, memberName, undone, events, wording }: SeenEntry): string {
  const when = new Date(at).toISOString().slice(0, 16).replace("T", " ");
  const lines = passagesOf(events, wording).map(({ line, note, speech, dice = [] }) => {
    const rolls = dice.map(({ sum, roll }) => (roll && sum ? ` (${plain(sum)}: ${roll.waves.flat().join(" ")})` : ""));
    const spoken = speech ? speechLines(speech).map((said) => `\n  ${said}`) : [];
    return `- ${withoutMentions(lineText(line))}${note === undefined ? "" : ` “${plain(note)}”`}${[...rolls, ...spoken].join("")}`;
  });
  const starts = undone ? [] : events.filter((event) => event.type === "session-started");
  return [
    ...starts.map(({ session, name }) => `\n## ${plain(sessionTitle(session, name))}`),
    `\n${bold(`Entry ${number}`)} · ${when} UTC · ${plain(memberName)}${undone ? " · undone" : ""}\n`,
    ...lines,
    "",
  ].join("\n");
}
