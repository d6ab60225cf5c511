/** What is said with a campaign's files: how many there are, and what none of them holds. */

import { z } from "zod";
import type { Context } from "../../engine/context.js";
import { numberArgument } from "../../engine/controls.js";
import { control } from "../../kit/control.js";
import type { File } from "../../kit/message.js";
import type { Post } from "../../kit/reply.js";
import { counted } from "../../rules/words.js";
import { button, buttons } from "../../ui/components.js";
import { privately, type Text } from "../../ui/messages.js";
import { bold } from "../../ui/text.js";
import { recapControl } from "../history/screens.js";

export const nextPictures = control("export-pictures", { part: numberArgument, after: z.string().optional() });

function leftOut(records: Context["records"]): string {
  const { running, count } = records.section("sessions");
  const recap = running
    ? ` Session ${count} was running, so after an import its recap tells only what happens from then on.`
    : "";
  return `An export leaves out the log, the recaps of sessions, bound channels, offers to Overexert, and the notes that members keep to themselves. GM roles count only in the same server.${recap}`;
}

/** The words are settled inside the transaction, and the file comes after it. */
export function exportPosts({ campaign, records, member }: Context, pictureFiles: number): (file: File) => Post[] {
  const ownNotes = records.notes.size(member.id).count;
  const text = [
    `${bold(campaign.name)}, for /campaign import. It holds the bestiary, so keep it from players.`,
    pictureFiles > 0 &&
      `Its pictures take ${counted(pictureFiles, "more file")}. Press **Next file**, and keep them all.`,
    `${leftOut(records)} **History** gives the log to read.`,
    ownNotes > 0 &&
      `You keep ${counted(ownNotes, "note")} to yourself. To take one along, use /note edit with for:gms, and export again.`,
  ];
  const next = pictureFiles > 0 && button("Next file", nextPictures.id({ part: 1 }), "main");
  return (file) => privately(text, { files: [file], rows: buttons(next, button("History", recapControl.id({}))) });
}

export function picturesPosts(
  file: File,
  count: number,
  filesLeft: number,
  next: { part: number; after?: string },
): Post[] {
  const text = `${counted(count, "picture")}, for /campaign import after the campaign's own file. ${filesLeft > 0 ? `${counted(filesLeft, "more file")} to come.` : "This is the last file."}`;
  const rows = buttons(filesLeft > 0 && button("Next file", nextPictures.id(next), "main"));
  return privately([text], { files: [file], rows });
}

const stillMissing = (missing: number): string =>
  `The campaign still lacks ${counted(missing, "picture")}. Bring in each of its files of pictures here, with /campaign import.`;

export function importText(records: Context["records"]): Text {
  const missing = records.pictures.missing();
  return [missing > 0 && stillMissing(missing), leftOut(records)];
}

export const restoredText = ({ added, missing }: { added: number; missing: number }): Text => [
  `Added ${counted(added, "picture")}. ${missing > 0 ? stillMissing(missing) : "The campaign now has all of its pictures."}`,
];
