/** What a member is told of their own data, and a request to pause that names nobody. */
import { z } from "zod";
import { control } from "../../kit/control.js";
import type { Announcement, Post } from "../../kit/reply.js";
import { counted, listed } from "../../rules/words.js";
import type { Text } from "../../ui/messages.js";
import { panel, privately } from "../../ui/messages.js";
import { confirmation } from "../../ui/prompts.js";
import { bold, dotted, plain, quoted } from "../../ui/text.js";
import type { Holding } from "./holdings.js";

export const forgetControl = control("forget", { member: z.string() });

export function holdingsText(holdings: Holding[], retentionDays: number): Text {
  const lines = holdings.map(({ campaign, characters, portraits, notes, entries, gm }) =>
    dotted([
      `- ${bold(campaign)}: ${characters.length > 0 ? listed(characters.map(plain), "and", 25) : "no characters"}`,
      notes > 0 && counted(notes, "note"),
      portraits > 0 && counted(portraits, "portrait"),
      `${counted(entries, "entry", "entries")} in the log`,
      gm && "you are a GM",
    ]),
  );
  return [
    "**Stored about you in this server**",
    ...lines,
    "With these go your Discord id, your nickname as it was at each entry, and the notes and speech that you typed. I cannot read your other messages.",
    `/character export gives you a sheet, and /privacy forget erases you. All of a server's data goes ${retentionDays} days after I am removed from it. Where only my commands were added, it stays until /campaign delete.`,
  ];
}

export function forgettingPosts(member: string): Post[] {
  const question =
    "Erase your characters, names and notes from every campaign in this server? This cannot be undone, and nor can what came before it where you played. Messages already posted in Discord and files that people downloaded stay. So do the host's backups, for a time.";
  return confirmation(question, "Forget me", forgetControl.id({ member }));
}

export function pauseAnnouncement(note: string | undefined): Announcement {
  return {
    message: panel([
      "⏸️ **Someone has asked for a pause.** Stop here, or change the scene. Nobody needs to say who, or why.",
      note !== undefined && quoted(note),
    ]),
    answer: privately(["I am asking the table to pause. I will not say who asked, and I keep no record of it."]),
    tooSoon: privately([
      "⚠️ I asked for a pause here less than a minute ago, so I posted nothing more. If play goes on, ask again in a minute.",
    ]),
    refused: (reason) => privately([`⚠️ I could not post here, so the table has not been asked to pause. ${reason}`]),
  };
}
