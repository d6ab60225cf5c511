/** Makes the commands that a message names clickable, as `</campaign gm add:ID>`. */
import { CONTENT_LIMIT } from "../../kit/clip.js";
import { commandsOf, type Node } from "../../kit/command.js";
import { fitsLayout, textDisplaysIn, textsIn } from "../../kit/layout.js";
import type { Message } from "../../kit/message.js";

/** People's own names and notes are in bold, italics, quotation marks or a quote, and stay text, as does code. */
const SPAN_OR_COMMAND =
  /^> .*|\\.|`[^`]*`|\*\*(?:\\.|[^\\])+?\*\*|“[^”\n]*”|(?<=^|[\s(])\/([a-z-]+(?: [a-z-]+){0,2})/gm;

let idsByName = new Map<string, string | undefined>();

/** Each command is known by its whole name, such as `campaign gm add`, and has the id of its top-level command. */
export function useCommandIds<Context>(nodes: Node<Context>[], ids: Map<string, string>): void {
  idsByName = new Map([...commandsOf(nodes).keys()].map((name) => [name, ids.get(name.replace(/ .*/, ""))]));
}

function linked(text: string): string {
  return text.replace(SPAN_OR_COMMAND, (whole, named?: string) => {
    const words = named?.split(" ") ?? [];
    const name = words.map((_, at) => words.slice(0, at + 1).join(" ")).find((start) => idsByName.get(start));
    return name ? `</${name}:${idsByName.get(name)}>${whole.slice(name.length + 1)}` : whole;
  });
}

/** A mention is longer than its name, so a message that is nearly full goes as it is. */
export function withCommandMentions(message: Message): Message {
  if (![message.content, ...textsIn(message)].some((text) => text?.includes("/"))) return message;
  const content = message.content && linked(message.content);
  const copy = { ...message, content, components: structuredClone(message.components) };
  for (const display of textDisplaysIn(copy)) display.content = linked(display.content);
  return (content ?? "").length <= CONTENT_LIMIT && fitsLayout(copy) ? copy : message;
}
