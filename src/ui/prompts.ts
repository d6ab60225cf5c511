/** Questions put to players, with their buttons and menus. */

import { cancelControl, showQuestionsControl } from "../engine/controls.js";
import { say, series } from "../engine/lines.js";
import type { Question } from "../engine/passages.js";
import type { SeenPrompt } from "../engine/questions.js";
import type { Message, Row } from "../kit/message.js";
import { MOST_POSTS } from "../kit/overflow.js";
import type { Post } from "../kit/reply.js";
import { agreeing } from "../rules/words.js";
import { button, buttons, menus } from "./components.js";
import { panel, privately, type Text } from "./messages.js";
import { lineText, member, small } from "./text.js";

export interface PromptMessage extends Pick<SeenPrompt, "pings" | "channelId"> {
  text: string;
  rows: Row[];
}

export const pinged = (text: string, pings: string[]): string => [text, ...pings.map(member)].join(" ");

export function rowsOf(question: Pick<Question, "buttons" | "menus">): Row[] {
  return [
    ...(question.menus ?? []).flatMap(({ placeholder, idOf, entries }) => menus(placeholder, idOf, entries)),
    ...buttons(...(question.buttons ?? []).map(({ label, id, main }) => button(label, id, main ? "main" : "plain"))),
  ];
}

export const questionPanel = (question: Question): Message => panel([lineText(question.line)], rowsOf(question));

function promptMessage(prompt: SeenPrompt): PromptMessage {
  const { line, pings, outsiders, channelId } = prompt;
  const outside = say`${series(outsiders)} ${agreeing(outsiders.length, "is", "are")} not in this encounter, so a GM answers, or brings them in with /encounter join.`;
  const text = [pinged(lineText(line), pings), ...(outsiders.length > 0 ? [small(lineText(outside))] : [])].join("\n");
  return { text, rows: rowsOf(prompt), pings, channelId };
}

/** Each in a message of its own where there is `room`, and otherwise each channel's behind one button. */
export function promptMessages(prompts: SeenPrompt[], room: number): PromptMessage[] {
  if (prompts.length <= Math.max(1, room)) return prompts.map(promptMessage);
  return [...new Set(prompts.map(({ channelId }) => channelId))].flatMap((channelId) => {
    const some = prompts.filter((prompt) => prompt.channelId === channelId);
    if (some.length < 2) return some.map(promptMessage);
    const pings = [...new Set(some.flatMap((prompt) => prompt.pings))];
    const text = pinged(`${some.length} answers are needed. Press to see yours.`, pings);
    return { text, rows: buttons(button("Answer", showQuestionsControl.id({}), "main")), pings, channelId };
  });
}

/** Prompts put again in private, the latest of them where there are too many. */
export function questionPosts(prompts: SeenPrompt[]): Post[] {
  const shown = prompts.length > MOST_POSTS ? prompts.slice(1 - MOST_POSTS) : prompts;
  const more = shown !== prompts && "More are waiting. Answer these, then ask again.";
  return [...shown.map(promptMessage).flatMap(({ text, rows }) => privately([text], { rows })), ...privately([more])];
}

export function confirmation(question: string | Text, label: string, id: string): Post[] {
  const rows = buttons(button(label, id, "grave"), button("Cancel", cancelControl.id({})));
  return privately([question].flat(), { rows });
}
