/** Discord's payloads as plain text. */

import { ComponentType } from "discord-api-types/v10";
import { fieldsOf } from "../../kit/form.js";
import type { Component, Message, Modal, Row } from "../../kit/message.js";

export interface Style {
  bold(text: string): string;
  dim(text: string): string;
  nameOf(id: string): string;
}

/** An escaped character, a mention, a time, or a span of bold, italics or code. */
const MARKDOWN = /\\([^\w\s]|_)|<(@&?|#|t:)(\d+)(?::R)?>|\*\*((?:\\.|[^\\])+?)\*\*|\*((?:\\.|[^\\*])+)\*|`([^`]+)`/g;

export const SECONDS = { day: 86_400, hour: 3600, minute: 60 };

/** Up to two days it counts hours, as reminders do. */
function ago(seconds: number): string {
  const passed = Date.now() / 1000 - seconds;
  if (passed < SECONDS.minute) return "just now";
  const unit = passed >= 2 * SECONDS.day ? "day" : passed >= SECONDS.hour ? "hour" : "minute";
  return new Intl.RelativeTimeFormat("en").format(-Math.floor(passed / SECONDS[unit]), unit);
}

function inline(markdown: string, style: Style): string {
  return markdown.replace(
    MARKDOWN,
    (_, escaped?: string, kind?: string, id?: string, bold?: string, italic?: string, code?: string) => {
      if (kind === "t:") return ago(Number(id));
      if (id) return (kind === "#" ? "#" : "@") + style.nameOf(id);
      if (bold) return style.bold(inline(bold, style));
      return escaped ?? code ?? inline(italic ?? "", style);
    },
  );
}

/** A heading is bold and small type is dim. A block of code is shown as it is. */
function textOf(markdown: string, style: Style): string[] {
  if (/^```\n.*\n```$/s.test(markdown)) return markdown.split("\n").slice(1, -1);
  return markdown.split("\n").map((line) => {
    const [, mark, rest = line] = /^(-#|###) (.*)/.exec(line) ?? [];
    const text = inline(rest, style);
    return mark === undefined ? text : mark === "-#" ? style.dim(text) : style.bold(text);
  });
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

/** A card has a bar down its side. A picture's alt text stands for it. */
function componentLines(component: Component, style: Style): string[] {
  switch (component.type) {
    case ComponentType.ActionRow:
      return [rowText(component)];
    case ComponentType.TextDisplay:
      return textOf(component.content, style);
    case ComponentType.Section: {
      const { components, accessory } = component;
      const lines = components.flatMap((one) => componentLines(one, style));
      if (accessory.type === ComponentType.Thumbnail) return [style.dim(`(${accessory.description})`), ...lines];
      return [[...lines, ...("label" in accessory ? [`[ ${accessory.label} ]`] : [])].join("  ")];
    }
    case ComponentType.MediaGallery:
      return component.items.flatMap(({ description }) => description?.split("\n") ?? []);
    case ComponentType.Container:
      return component.components.flatMap((one) => componentLines(one, style)).map((line) => `│ ${line}`.trimEnd());
    default:
      return [""];
  }
}

export function messageLines({ content, components = [] }: Message, style: Style): string[] {
  const parts = components.flatMap((one, at) => {
    const betweenCards = at > 0 && one.type === ComponentType.Container;
    return [...(betweenCards ? [""] : []), ...componentLines(one, style)];
  });
  return [...(content ? textOf(content, style) : []), ...parts];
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
