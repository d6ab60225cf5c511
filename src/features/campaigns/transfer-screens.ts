/** What is said with a campaign's files: how many there are, and what none of them holds. */
import { z } from "zod";
import { numberArgument } from "../../engine/controls.js";
import { control } from "../../kit/control.js";
import type { File } from "../../kit/message.js";
import type { Post } from "../../kit/reply.js";
import type { Sections } from "../../model/sections.js";
import { counted } from "../../rules/words.js";
import { button, buttons } from "../../ui/components.js";
import type { Text } from "../../ui/messages.js";
import { privately } from "../../ui/messages.js";
import { bold } from "../../ui/text.js";
import { recapControl } from "../history/screens.js";
import type { Export, Import } from "./transfer.js";

export const nextPictures = control("export-pictures", { part: numberArgument, after: z.string().optional() });

function leftOut(sessions: Sections["sessions"]): string {
  const recap = sessions.running
    ? ` Session ${sessions.count} was running, so after an import its recap tells only what happens from then on.`
    : "";
  return `An export leaves out the log, the recaps of sessions, bound channels, offers to Overexert, and the notes that members keep to themselves. GM roles count only in the same server.${recap}`;
}

export function exportPosts({ packed: { campaign }, sessions, pictureFiles, ownNotes }: Export, file: File): Post[] {
  const text = [
    `${bold(campaign.name)}, for /campaign import. It holds the bestiary, so keep it from players.`,
    pictureFiles > 0 &&
      `Its pictures take ${counted(pictureFiles, "more file")}. Press **Next file**, and keep them all.`,
    `${leftOut(sessions)} **History** gives the log to read.`,
    ownNotes > 0 &&
      `You keep ${counted(ownNotes, "note")} to yourself. To take one along, use /note edit with for:gms, and export again.`,
  ];
  const next = pictureFiles > 0 && button("Next file", nextPictures.id({ part: 1 }), "main");
  return privately(text, { files: [file], rows: buttons(next, button("History", recapControl.id({}))) });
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

export const importText = ({ sessions, missing }: Import): Text => [
  missing > 0 && stillMissing(missing),
  leftOut(sessions),
];

export const restoredText = ({ added, missing }: { added: number; missing: number }): Text => [
  `Added ${counted(added, "picture")}. ${missing > 0 ? stillMissing(missing) : "The campaign now has all of its pictures."}`,
];
