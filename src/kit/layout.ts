/** Reading and reshaping a message's components. With Components V2 they nest, and hold the message's text as well. */
import {
  type APIButtonComponentWithCustomId,
  type APIComponentInContainer,
  type APIMessageComponent,
  type APIStringSelectComponent,
  type APITextDisplayComponent,
  ComponentType,
  MessageFlags,
} from "discord-api-types/v10";
import type { Component, Message } from "./message.js";

/** Discord's limits on one laid-out message: its text in all, and its components, nested ones included. */
const LAYOUT_TEXT = 4000;
const LAYOUT_COMPONENTS = 40;
/** Undocumented: Discord is reported to answer 500 past this much UTF-8, with some added for each text display. */
const LAYOUT_BYTES = 10_170;
const BYTES_A_DISPLAY = 12;

export const isLaidOut = ({ flags = 0 }: { flags?: number | undefined }): boolean =>
  (flags & MessageFlags.IsComponentsV2) !== 0;

export const textDisplay = (content: string): APITextDisplayComponent => ({ type: ComponentType.TextDisplay, content });

/** Every component, each before those inside it. */
export function flatten(components: readonly APIMessageComponent[] = []): APIMessageComponent[] {
  const all: APIMessageComponent[] = [];
  for (const one of components) {
    all.push(one);
    if ("components" in one) all.push(...flatten(one.components));
    if ("accessory" in one) all.push(one.accessory);
  }
  return all;
}

/** A copy in which any component can be changed. */
export function copyOf<Part extends APIMessageComponent>(part: Part): Part {
  const copy = { ...part };
  if ("components" in copy) Object.assign(copy, { components: copy.components.map(copyOf) });
  if ("accessory" in copy) Object.assign(copy, { accessory: copyOf(copy.accessory) });
  return copy;
}

export type Control = APIButtonComponentWithCustomId | APIStringSelectComponent;

export function controlsIn({ components }: Pick<Message, "components">): Control[] {
  return flatten(components).filter(
    (one): one is Control =>
      (one.type === ComponentType.Button && "custom_id" in one) || one.type === ComponentType.StringSelect,
  );
}

export function textDisplaysIn({ components }: Pick<Message, "components">): APITextDisplayComponent[] {
  return flatten(components).filter((one) => one.type === ComponentType.TextDisplay);
}

export const textsIn = (message: Pick<Message, "components">): string[] =>
  textDisplaysIn(message).map(({ content }) => content);

export function fitsLayout(message: Message): boolean {
  const texts = textsIn(message);
  const text = texts.join("");
  const bytes = Buffer.byteLength(text) + BYTES_A_DISPLAY * texts.length;
  return text.length <= LAYOUT_TEXT && bytes <= LAYOUT_BYTES && flatten(message.components).length <= LAYOUT_COMPONENTS;
}

/**
 * A laid-out message can never be plain again, and a new list of components replaces its text. So new words
 * become a text display, and an update of only its rows keeps the rest of it.
 */
export function overLayout(layout: Component[], update: Message): Message {
  if (isLaidOut(update)) return update;
  const { content, components = [], ...rest } = update;
  const body = content
    ? [textDisplay(content)]
    : asUploaded(layout).filter(({ type }) => type !== ComponentType.ActionRow);
  return { ...rest, flags: MessageFlags.IsComponentsV2, components: [...body, ...components] };
}

/** Discord hands an uploaded picture back as a signed link, which expires. Sent again, it must name the upload. */
function asUploaded(layout: Component[]): Component[] {
  const copy = structuredClone(layout);
  const pictures = flatten(copy).flatMap((one): { media: { url: string } }[] =>
    one.type === ComponentType.MediaGallery ? one.items : one.type === ComponentType.Thumbnail ? [one] : [],
  );
  for (const picture of pictures)
    picture.media = { url: `attachment://${picture.media.url.replace(/\?.*/, "").split("/").at(-1)}` };
  return copy;
}

/** Alt text is not markdown, and must not become so. */
const MARKDOWN = /[\\*_~`|[<>#@:-]/g;

function inWords(part: APIComponentInContainer): APIComponentInContainer[] {
  if (part.type === ComponentType.MediaGallery)
    return [textDisplay(part.items.map(({ description }) => description?.replace(MARKDOWN, "\\$&")).join("\n"))];
  return part.type === ComponentType.Section && part.accessory.type === ComponentType.Thumbnail
    ? part.components
    : [part];
}

/** The message with each picture's alt text in its place, and no thumbnail. */
export function withoutPictures(message: Message): Message {
  const components = message.components?.map((one) =>
    one.type === ComponentType.Container ? { ...one, components: one.components.flatMap(inWords) } : one,
  );
  return { ...message, components, files: undefined };
}
