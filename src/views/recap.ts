/** The whole log as Markdown. */
import type { SeenEntry } from "../game/history.js";
import { limits } from "../rules/limits.js";
import { bold, lineText, plain } from "./text.js";

/** A history that outgrows one file goes on in the next. */
export async function recapParts(campaign: string, slices: AsyncIterable<SeenEntry[]>): Promise<Uint8Array[]> {
  const parts: Uint8Array[] = [];
  let pieces = [Buffer.from(`# ${plain(campaign)}\n`)];
  let size = pieces[0]?.length ?? 0;
  for await (const entries of slices) {
    for (const piece of entries.map((entry) => Buffer.from(entryText(entry)))) {
      if (size + piece.length > limits.fileBytes) {
        parts.push(Buffer.concat(pieces));
        [pieces, size] = [[], 0];
      }
      pieces.push(piece);
      size += piece.length;
    }
  }
  return [...parts, Buffer.concat(pieces)];
}

/** In a file a mention would be a bare id, which means nothing to a reader. */
const withoutMentions = (markdown: string): string =>
  markdown.replace(/(?<!\\)<(@&|@|#)\d+>/g, (_, kind) =>
    kind === "#" ? "a channel" : kind === "@" ? "a member" : "a role",
  );

function entryText({ number, at, memberName, undone, beats }: SeenEntry): string {
  const when = new Date(at).toISOString().slice(0, 16).replace("T", " ");
  const lines = beats.map(({ line, note, dice }) => {
    const rolls = dice.flatMap(({ shown }) =>
      shown ? [` (${plain(shown.sum)}: ${shown.roll.waves.flat().join(" ")})`] : [],
    );
    return `- ${withoutMentions(lineText(line))}${note === undefined ? "" : ` “${plain(note)}”`}${rolls.join("")}`;
  });
  return [
    `\n${bold(`Entry ${number}`)} · ${when} UTC · ${plain(memberName)}${undone ? " · undone" : ""}\n`,
    ...lines,
    "",
  ].join("\n");
}
