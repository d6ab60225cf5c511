import { z } from "zod";
import { control } from "../../kit/control.js";
import { counted, listed } from "../../rules/words.js";
import type { Text } from "../../ui/messages.js";
import { bold, dotted, plain } from "../../ui/text.js";
import type { Holding } from "./holdings.js";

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

export const forgetControl = control("forget", { member: z.string() });
