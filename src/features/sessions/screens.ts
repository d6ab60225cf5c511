/** The screen that starts and ends sessions, and a session's recap as one card. */

import type { Context } from "../../engine/context.js";
import { numberArgument, showCampaign, showGmScreen } from "../../engine/controls.js";
import { control } from "../../kit/control.js";
import type { Message } from "../../kit/message.js";
import { sessionTitle } from "../../rules/describe.js";
import { cardMessages } from "../../ui/card.js";
import { button, buttons, MENU_ENTRIES, menu } from "../../ui/components.js";
import type { Screen } from "../../ui/screen.js";
import { bold, lineText, plain } from "../../ui/text.js";
import { noteControls } from "../notes/screens.js";
import type { Session } from "./play.js";
import type { Recap } from "./recap.js";
import { recapLines } from "./words.js";

export const ownRecap = control("session-recap", { session: numberArgument });
export const startControl = control("session-start", { session: numberArgument.optional() });
export const endControl = control("session-end", { session: numberArgument.optional() });
export const earlierControl = control("session-earlier", {});

export function sessionsScreen({ records, isGm }: Context): Screen {
  const { count, running, name } = records.section("sessions");
  const ended = count - +running;
  const between = ended > 0 ? `Session ${ended} has ended.` : "None has been played yet. Each ends with a recap.";
  return {
    heading: "Session",
    groups: [[running ? `${bold(sessionTitle(count, name))} is running.` : between]],
    rows: [
      ...buttons(
        running && button("So far", ownRecap.id({ session: count })),
        ended > 0 && button("Last recap", ownRecap.id({ session: ended })),
        ended > 1 && button("Earlier recaps", earlierControl.id({})),
      ),
      ...buttons(
        isGm && running && button("End session", endControl.id({ session: count }), "main"),
        isGm && !running && button("Start session", startControl.id({ session: count + 1 }), "main"),
      ),
    ],
    back: isGm ? showGmScreen.id({}) : showCampaign.id({}),
  };
}

/** About two screens of a phone. */
const MOST_CHARACTERS = 1500;
const MOST_LINES = 24;
const MOST_OF_A_TOPIC = 8;

/** Every topic is shortened alike until the whole fits. */
function fitted(recap: Recap, most: number = MOST_OF_A_TOPIC): string[] {
  const lines = recapLines(recap, most).map((line) => lineText(line));
  const fits = lines.length <= MOST_LINES && lines.join("\n").length <= MOST_CHARACTERS;
  return fits || most === 1 ? lines : fitted(recap, most - 1);
}

const leads = { start: "Previously", end: "What happened", own: "Recap" };

export function recapCard(session: Session, recap: Recap, occasion: keyof typeof leads): Message[] {
  const lines = fitted(recap);
  const clues = recap.clues.slice(-MENU_ENTRIES).map(({ id, name }) => ({ value: id, label: name }));
  const rows = [
    ...(clues.length > 0 ? [menu("Read a note", noteControls.pick.id({}), clues)] : []),
    ...buttons(occasion !== "own" && button("What I know", ownRecap.id({ session: session.number }))),
  ];
  const heading = `${session.running ? "So far" : leads[occasion]} · ${plain(sessionTitle(session.number, session.name))}`;
  const body = lines.length > 0 ? lines : ["A quiet one: no fights, wounds or finds to tell of."];
  return cardMessages([{ tone: "plain", heading, groups: [body] }], { rows });
}
