/** Whom the table is waiting on, and the nudges and reminders that call on them. */

import { showQuestionsControl } from "../../engine/controls.js";
import { nameOf } from "../../engine/lines.js";
import { MOST_POSTS } from "../../kit/overflow.js";
import type { Post } from "../../kit/reply.js";
import type { Sections } from "../../model/sections.js";
import { listed } from "../../rules/words.js";
import { button, buttons } from "../../ui/components.js";
import { privately, publicly, type Text } from "../../ui/messages.js";
import { promptMessages } from "../../ui/prompts.js";
import { ago, bold, dotted, plain, small } from "../../ui/text.js";
import { handoverMessages } from "../combat/screens/handover.js";
import { ownRecap } from "../sessions/screens.js";
import type { Summons, Turn, Wait } from "./play.js";

const STILL_WAITING = "⏰ Still waiting. ";

const deeds: Record<Turn["phase"], string> = {
  declare: "a declaration",
  roll: "a roll",
  resolve: "the round's resolution",
  gathering: "the start of play",
  turns: "a turn",
};

export const turnWords = ({ phase, encounter }: Turn): string => `${deeds[phase]} in ${plain(encounter)}`;

function waitLine({ what, who, gm, since }: Wait): string {
  const names = [...who.map((one) => bold(nameOf(one))), ...(gm ? ["the GM"] : [])];
  const deed = typeof what === "string" ? what : turnWords(what);
  return `- ${dotted([`${listed(names)}: ${deed}`, since !== undefined && `asked ${ago(since)}`])}`;
}

export function waitsText(waits: Wait[], suggestsReminders: boolean): Text {
  const hint = small("/gm nudge pings them. /campaign set setting:reminders has me do that by myself.");
  return waits.length > 0 ? ["⏳ **Waiting on**", ...waits.map(waitLine), suggestsReminders && hint] : [];
}

/** For a player who is back: the recaps that they may have missed, and the calls that were kept for them. */
export function welcomeBack({ count, running }: Sections["sessions"], isAwaited: boolean): Post[] {
  const rows = buttons(
    count > +running && button("Last session", ownRecap.id({ session: count - +running })),
    running && button("This session so far", ownRecap.id({ session: count })),
    isAwaited && button("Answer", showQuestionsControl.id({}), "main"),
  );
  const text = `Welcome back.${isAwaited ? " The table is waiting for an answer from you." : ""}`;
  return rows.length > 0 ? privately([text], { rows }) : [];
}

export function summonsPosts({ prompts, handovers }: Summons): Post[] {
  return [
    ...handovers.flatMap(({ channelId, ...handover }) =>
      handoverMessages(handover, true, STILL_WAITING).map((message) => ({ message, channelId })),
    ),
    ...promptMessages(prompts, MOST_POSTS - handovers.length).flatMap((one) =>
      publicly([STILL_WAITING + one.text], one, one.channelId),
    ),
  ];
}
