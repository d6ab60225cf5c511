/** Discord's payloads as plain text. */
import { ComponentType } from "discord-api-types/v10";
import type { Message, Modal, Row } from "../kit/reply.js";

export interface Style {
  bold(text: string): string;
  dim(text: string): string;
  nameOf(id: string): string;
}

/** An escaped character, a mention, or a span of bold, italics or code. */
const MARKDOWN = /\\([^\w\s]|_)|<(@&?|#)(\d+)>|\*\*((?:\\.|[^\\])+?)\*\*|\*((?:\\.|[^\\*])+)\*|`([^`]+)`/g;

function inline(markdown: string, style: Style): string {
  return markdown.replace(
    MARKDOWN,
    (_, escaped?: string, kind?: string, id?: string, bold?: string, italic?: string, code?: string) => {
      if (id) return (kind === "#" ? "#" : "@") + style.nameOf(id);
      if (bold) return style.bold(inline(bold, style));
      return escaped ?? code ?? inline(italic ?? "", style);
    },
  );
}

function textOf(markdown: string, style: Style): string[] {
  return markdown
    .split("\n")
    .map((line) => (line.startsWith("-# ") ? style.dim(inline(line.slice(3), style)) : inline(line, style)));
}

function rowText({ components }: Row): string {
  const shown = components.map((one) => {
    if (one.type === ComponentType.Button) return "label" in one ? `[ ${one.label} ]` : "";
    if (one.type !== ComponentType.StringSelect) return "";
    const entries = one.options.map(
      ({ label, description, default: chosen }) =>
        `${chosen ? "✓ " : ""}${label}${description ? ` (${description})` : ""}`,
    );
    return `${one.placeholder} ▾ ${entries.join(" | ")}`;
  });
  return shown.join(" ");
}

export function messageLines({ content, embeds = [], components = [] }: Message, style: Style): string[] {
  const boxed = embeds.flatMap(({ title, description, footer }) => [
    title && `**${title}**`,
    description,
    footer && `-# ${footer.text}`,
  ]);
  return [
    ...(content ? textOf(content, style) : []),
    ...boxed.flatMap((part) => (part ? textOf(part, style).map((line) => `│ ${line}`.trimEnd()) : [])),
    ...components.map(rowText),
  ];
}

export interface Field {
  id: string;
  hint: string;
  value: string;
}

export function fieldsOf({ components }: Modal): Field[] {
  return components.flatMap((one) =>
    one.type === ComponentType.Label && one.component.type === ComponentType.TextInput
      ? [{ id: one.component.custom_id, hint: one.description ?? one.label, value: one.component.value ?? "" }]
      : [],
  );
}

export function modalLines(modal: Modal, style: Style): string[] {
  const fields = fieldsOf(modal);
  return [
    style.bold(`Form: ${modal.title}`),
    ...fields.flatMap(({ id, hint, value }) => [
      `${id}: ${hint}`,
      ...(value ? [`  ${value.replaceAll("\n", ", ")}`] : []),
    ]),
    style.dim(`Submit it with :fill ${fields.map(({ id }) => `${id}:…`).join(" ")} (\\n starts a new line)`),
  ];
}
