/** A screen as a message: its card, what the last tap did, its rows, and Back and Refresh. */
import { createHash } from "node:crypto";
import { ComponentType } from "discord-api-types/v10";
import { clip } from "../kit/clip.js";
import type { Message, Row } from "../kit/message.js";
import { backId, refreshId } from "../kit/screen.js";
import { type Card, cardMessage, cardTexts } from "./card.js";
import { type Button, button, buttons } from "./components.js";
import { joinedLines } from "./messages.js";
import type { Picture } from "./pictures/index.js";
import { small } from "./text.js";

export interface Screen extends Omit<Card, "tone"> {
  rows: Row[];
  /** The id of the screen that Back leads to. The first of its kind has none. */
  back?: string | undefined;
  /** The same card as a drawing and fewer words. The words alone stand in where it cannot be drawn or attached. */
  drawn?: (Pick<Screen, "heading" | "groups"> & { picture: Picture; alt: string }) | undefined;
}

/** Where a screen is, and what it is to say beside its own words. */
export interface Showing {
  at: string;
  /** Stands for the files that the message will have. */
  stamp: string;
  note?: string | undefined;
}

/** Leaves room for a note within Discord's limits, in any script. */
const CLIPPED_TEXT = 2400;

/** It changes whenever the screen's files would. A screen with none has no stamp. */
export function stampOf({ drawn, picture, portrait }: Screen): string | undefined {
  if (!drawn && !picture && !portrait) return undefined;
  const hash = createHash("sha1").update(JSON.stringify([drawn?.picture, portrait?.key]));
  return hash
    .update(picture?.data ?? "")
    .digest("hex")
    .slice(0, 6);
}

/** The screen with its drawing in place. */
export function withDrawing({ drawn, ...screen }: Screen, data: Uint8Array): Screen {
  if (!drawn) return screen;
  const { heading, groups, picture, alt } = drawn;
  return { ...screen, heading, groups, picture: { name: `${picture.kind}.png`, data, description: alt } };
}

export function screenMessage(screen: Screen, { at, stamp, note }: Showing): Message {
  const { rows, back, groups } = screen;
  const moves = [...(back ? [button("Back", backId(back))] : []), button("Refresh", refreshId(at, stamp))];
  const card: Card = { ...screen, tone: "plain", groups: [...groups, [note]] };
  const all = endingIn(rows, moves);
  const clipped = (): Card => {
    const text = clip(joinedLines(cardTexts([{ ...card, groups }])), CLIPPED_TEXT);
    return { tone: "plain", groups: [[text], [note]] };
  };
  const message = cardMessage([card], all) ?? cardMessage([clipped()], all);
  if (!message) throw new Error(`The screen ${at} has more controls than a message holds`);
  return message;
}

/** The last buttons share a row with those before them, where there is room. */
function endingIn(rows: Row[], last: Button[]): Row[] {
  const before = rows.at(-1)?.components ?? [];
  const shared = before.flatMap((one) => (one.type === ComponentType.Button && "custom_id" in one ? one : []));
  const fits = shared.length > 0 && shared.length + last.length <= 5;
  return fits ? [...rows.slice(0, -1), ...buttons(...shared, ...last)] : [...rows, ...buttons(...last)];
}

/** The argument of a screen that has pages. */
export interface Paged {
  page?: number | undefined;
}

export interface Page<T> {
  shown: T[];
  /** Says which page it is, if there are several. */
  line: string | false;
  turns: Button[];
}

/** A page past the last is the last, as the list may have shrunk. */
export function pageOf<T>(all: T[], size: number, wanted: number | undefined, idOf: (page: number) => string): Page<T> {
  const pages = Math.max(1, Math.ceil(all.length / size));
  const page = Math.min(wanted ?? 0, pages - 1);
  return {
    shown: all.slice(page * size, (page + 1) * size),
    line: pages > 1 && small(`Page ${page + 1} of ${pages}`),
    turns: [
      ...(page > 0 ? [button("Previous", idOf(page - 1))] : []),
      ...(page < pages - 1 ? [button("Next page", idOf(page + 1))] : []),
    ],
  };
}
