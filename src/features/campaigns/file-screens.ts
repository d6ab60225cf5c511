/** The Files screen, and what is said with a campaign's own files. */

import type { Context } from "../../engine/context.js";
import { showCampaign } from "../../engine/controls.js";
import { mayEditSheets } from "../../engine/rights.js";
import type { File } from "../../kit/message.js";
import type { Post } from "../../kit/reply.js";
import { counted } from "../../rules/words.js";
import { button, buttons, ways } from "../../ui/components.js";
import { privately, type Text } from "../../ui/messages.js";
import type { Screen } from "../../ui/screen.js";
import { bold } from "../../ui/text.js";
import { recapControl } from "../history/screens.js";
import * as controls from "./controls.js";

export const mayUpload = (ctx: Context): boolean => mayEditSheets(ctx) || ctx.member.managesServer;

/** The names of the characters that this member may export. */
export const exportable = ({ records, isGm, member }: Context): string[] =>
  records.cast().flatMap(({ name, playerId }) => (isGm || playerId === member.id ? name : []));

function uploadText(ctx: Context): Text {
  const { isGm, member } = ctx;
  if (!mayUpload(ctx)) return ["Sheets are locked here, so a GM brings in characters and gear."];
  return [
    "**Upload** takes any of these:",
    isGm && "- an adventure in Markdown, with its pictures",
    isGm && "- random tables, or foes, as text or a spreadsheet",
    mayEditSheets(ctx) && "- a character, or a list of gear",
    isGm && "- a pack of rules, or edited rule tables",
    member.managesServer && "- a whole campaign, which becomes a new one",
  ];
}

export function filesScreen(ctx: Context): Screen {
  const { isGm, records } = ctx;
  const exports = [
    isGm && {
      label: "The whole campaign",
      id: controls.exportCampaign.id({}),
      detail: "To keep, or to move to another server",
    },
    exportable(ctx).length > 0 && {
      label: "A character",
      id: controls.exportCharacter.id({}),
      detail: "To play in any campaign",
    },
    isGm &&
      records.bestiary().length > 0 && {
        label: "The bestiary",
        id: controls.exportBestiary.id({}),
        detail: "Your foes, as a spreadsheet",
      },
    isGm && {
      label: "A pack of your rules",
      id: controls.exportPack.id({}),
      detail: "House rules, tracks and random tables, for another group",
    },
    isGm && {
      label: "The rule tables",
      id: controls.exportTables.id({}),
      detail: "To edit what states and conditions do",
    },
    isGm &&
      records.adventureListings().length > 0 && {
        label: "An adventure",
        id: controls.exportAdventure.id({}),
        detail: "As Markdown, with its pictures",
      },
    { label: "The history", id: recapControl.id({}), detail: "All that has happened, to read" },
  ];
  return {
    heading: "Files",
    groups: [uploadText(ctx)],
    rows: [...ways("Export", exports), ...buttons(mayUpload(ctx) && button("Upload", controls.upload.id({}), "main"))],
    back: showCampaign.id({}),
  };
}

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
      `You keep ${counted(ownNotes, "note")} to yourself. To take one along, open it in /note list, give it to GMs under Readers and picture, and export again.`,
  ];
  const next = pictureFiles > 0 && button("Next file", controls.nextPictures.id({ part: 1 }), "main");
  return (file) => privately(text, { files: [file], rows: buttons(next, button("History", recapControl.id({}))) });
}

export function picturesPosts(
  file: File,
  count: number,
  filesLeft: number,
  next: { part: number; after?: string },
): Post[] {
  const text = `${counted(count, "picture")}, for /campaign import after the campaign's own file. ${filesLeft > 0 ? `${counted(filesLeft, "more file")} to come.` : "This is the last file."}`;
  const rows = buttons(filesLeft > 0 && button("Next file", controls.nextPictures.id(next), "main"));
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
