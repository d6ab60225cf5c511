/**
 * Discord closes a form as it is sent, so a refusal hands back what was written. The message is all that keeps the text:
 * its button reads it from there, and opens it in a form again.
 */
import { MessageFlags } from "discord-api-types/v10";
import { fitsLayout, textDisplay } from "../kit/layout.js";
import type { Message, Modal, Post } from "../kit/reply.js";
import { limits } from "../rules/limits.js";
import { button, buttons, type Field, textModal } from "./components.js";
import { privately } from "./messages.js";
import { small } from "./text.js";

/** The name of the button and of the form that it opens. The arguments are the first form's name and arguments. */
export const SECOND_TRY = "second-try";

const secondTryId = (form: string[]): string => (form[0] === SECOND_TRY ? form : [SECOND_TRY, ...form]).join(":");

const FENCE = "```";
const ONE_LINE = ["name", "title"];

const fenced = (text: string): string => `${FENCE}\n${text}\n${FENCE}`;
const unfenced = (block: string): string => block.slice(FENCE.length, -FENCE.length).trim();
const labelOf = (id: string): string => id.replace(/^./, (first) => first.toUpperCase());

/** With no `form` to send it to, the text is only there to be copied. Too much for one message comes as a file. */
export function returnedForm(fields: Record<string, string>, form: string[] | undefined): Post[] {
  const written = Object.entries(fields).map(([id, typed]) => ({
    id,
    text: typed
      .replace(/`{3,}\w*/g, "")
      .replace(/\r\n?/g, "\n")
      .trim(),
  }));
  if (written.every(({ text }) => text === "")) return [];
  const message: Message = {
    flags: MessageFlags.IsComponentsV2,
    components: [
      ...written.flatMap(({ id, text }) => [small(labelOf(id)), fenced(text)].map(textDisplay)),
      ...buttons(form && button("Fix it", secondTryId(form), "main")),
    ],
    allowed_mentions: { parse: [] },
  };
  if (fitsLayout(message)) return [{ message, private: true }];
  const data = new TextEncoder().encode(`${written.map(({ text }) => text).join("\n\n")}\n`);
  return privately(["What you wrote is in this file."], { files: [{ name: "form.txt", data }] });
}

/** `texts` are those of a message from `returnedForm`: a label, then what was written, for each field. */
export function secondForm(texts: string[], form: string[]): Modal {
  const fields = texts.flatMap((block, at): Field | [] => {
    if (at % 2 === 0) return [];
    const id = texts[at - 1]?.slice(small("").length).toLowerCase() ?? "";
    const value = unfenced(block);
    const size = ONE_LINE.includes(id) && { short: true, longest: limits.name };
    return { id, label: labelOf(id), hint: "As you wrote it", value: value || undefined, ...size };
  });
  return textModal("Fix it", secondTryId(form), ...fields);
}
