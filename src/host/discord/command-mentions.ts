/** Makes the commands that a message names clickable, as `</gm call:ID>`. */
import { CONTENT_LIMIT } from "../../kit/clip.js";
import { commandsOf, type Node } from "../../kit/command.js";
import { copyOf, fitsLayout, textDisplaysIn, textsIn } from "../../kit/layout.js";
import type { Message } from "../../kit/message.js";

/** People's own names and notes are in bold, italics, quotation marks or a quote, and stay text, as does code. */
const SPAN_OR_COMMAND =
  /^> .*|\\.|```[\s\S]*?```|`[^`]*`|\*\*(?:\\.|[^\\])+?\*\*|“[^”\n]*”|(?<=^|[\s(])\/([a-z-]+(?: [a-z-]+){0,2})/gm;

/** How each command is written, by its whole name, such as `campaign gm add`. */
let mentions = new Map<string, string>();

/** A command has the id of its top-level one. An action that the picker does not list is written as the way to it. */
export function useCommandIds<Context>(nodes: Node<Context>[], ids: Map<string, string>): void {
  const all = [...commandsOf(nodes)];
  mentions = new Map(
    all.flatMap(([name, { at }]): [string, string][] => {
      const id = ids.get(name.replace(/ .*/, ""));
      return id && !at ? [[name, `</${name}:${id}>`]] : [];
    }),
  );
  for (const [name, { at }] of all) if (at) mentions.set(name, linked(at));
}

function linked(text: string): string {
  return text.replace(SPAN_OR_COMMAND, (whole, named?: string) => {
    const words = named?.split(" ") ?? [];
    const name = words.map((_, at) => words.slice(0, at + 1).join(" ")).find((start) => mentions.has(start));
    return name ? `${mentions.get(name)}${whole.slice(name.length + 1)}` : whole;
  });
}

/** A mention is longer than its name, so a message that is nearly full goes as it is. */
export function withCommandMentions(message: Message): Message {
  if (![message.content, ...textsIn(message)].some((text) => text?.includes("/"))) return message;
  const content = message.content && linked(message.content);
  const copy = { ...message, content, components: message.components?.map(copyOf) };
  for (const display of textDisplaysIn(copy)) display.content = linked(display.content);
  return (content ?? "").length <= CONTENT_LIMIT && fitsLayout(copy) ? copy : message;
}
