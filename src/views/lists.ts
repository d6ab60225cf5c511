/** Characters, items, NPCs and the party, as lists. Long ones are paged. */
import type { ListedCharacter } from "../campaign/characters.js";
import type { Inventory } from "../campaign/items.js";
import type { Party } from "../campaign/party.js";
import type { NpcLine } from "../campaign/stored.js";
import { itemDetails, npcSummary } from "../campaign/words.js";
import { CONTENT_LIMIT } from "../kit/clip.js";
import type { Message, Row } from "../kit/reply.js";
import { loadLine, loadReading } from "../mechanics/load/words.js";
import { readingWords } from "../mechanics/tracks/words.js";
import type { Item } from "../rules/character.js";
import { counted } from "../rules/words.js";
import { partyTrackText } from "./board.js";
import { button, buttons, chunks, MENU_ENTRIES, menus } from "./components.js";
import * as controls from "./controls.js";
import { glanceWords } from "./glance.js";
import { pack, panel, type Text } from "./messages.js";
import { bold, dotted, lineText, member, plain, small } from "./text.js";

/** Room on a page for its title and its number. */
const MARGIN = 300;

interface List {
  title: string;
  lines: string[];
  /** Stands in for the lines where there are none. */
  empty?: string;
  /** Go above the buttons that turn the page. */
  rows?: Row[];
  /** Rows for the lines on one page, which then has no more of them than a menu holds. */
  rowsFor?: (from: number, to: number) => Row[];
}

export function paged(
  { title, lines, empty, rows = [], rowsFor }: List,
  wanted: number,
  idOf: (page: number) => string,
): Message {
  const runs = lines.length === 0 ? [[empty]] : rowsFor ? chunks(lines, MENU_ENTRIES) : [lines];
  const pages = runs.flatMap((run) => pack(run, CONTENT_LIMIT - MARGIN));
  const page = Math.min(wanted, pages.length - 1);
  const linesBefore = (end: number): number => pages.slice(0, end).flatMap((text) => text.split("\n")).length;
  const turns = buttons(
    page > 0 && button("Previous", idOf(page - 1)),
    page < pages.length - 1 && button("Next", idOf(page + 1)),
  );
  return panel(
    [title, pages[page], pages.length > 1 && small(`Page ${page + 1} of ${pages.length}`)],
    [...rows, ...(rowsFor?.(linesBefore(page), linesBefore(page + 1)) ?? []), ...turns],
  );
}

const itemLine = (item: Item): string =>
  `- ${bold(item.name)}${item.quantity > 1 ? ` × ${item.quantity}` : ""}: ${plain(itemDetails(item))}`;

export function stashPage(items: Item[], page: number): Message {
  const entries = items.map(({ name }) => ({ value: name, label: name }));
  const rowsFor = (from: number, to: number): Row[] =>
    menus("Take one", (slot) => controls.takeOne.id({ page, slot }), entries.slice(from, to));
  const empty = "Nothing yet. /item give with target:stash puts something in.";
  const list = { title: "**The stash**", lines: items.map(itemLine), empty, rowsFor };
  return paged(list, page, (to) => controls.turnStash.id({ page: to }));
}

export function inventoryPage({ id, name, load, items }: Inventory, page: number): Message {
  const title = dotted([bold(name), load && lineText(loadLine(load))]);
  const list = { title, lines: items.map(itemLine), empty: "Nothing carried. /item add adds an item." };
  return paged(list, page, (to) => controls.turnItems.id({ character: id, page: to }));
}

export function bestiaryPage(npcs: NpcLine[], page: number): Message {
  const lines = npcs.map((npc) => `- ${bold(npc.name)}: ${plain(npcSummary(npc))}`);
  const list = { title: "**Bestiary**", lines, empty: "No NPCs yet. /npc create adds one." };
  return paged(list, page, (to) => controls.turnNpcs.id({ page: to }));
}

export function characterList(characters: ListedCharacter[], viewerId: string): Text {
  if (characters.length === 0) return ["No characters yet. /character create makes one."];
  return characters.map(({ name, level, playerId, lentTo, away, retired, active }) =>
    dotted([
      `- ${bold(name)}`,
      `Level ${level}`,
      playerId !== viewerId && playerId && member(playerId),
      active && "active",
      lentTo && `lent to ${member(lentTo)}`,
      away && "away",
      retired && "retired",
    ]),
  );
}

export function partyText({ day, members, tracks: shared }: Party): Text {
  const lines = members.map(({ character: { name, playerId, level, raises }, glance, waiting, load, tracks }) =>
    dotted([
      `- ${bold(name)}`,
      playerId && member(playerId),
      `Level ${level}`,
      plain(
        glanceWords(glance)
          .filter((word) => !tracks.some(({ track, state }) => !track.secret && state?.name === word))
          .join(", "),
      ),
      load && loadReading(load),
      ...tracks.map((reading) => plain(readingWords(reading))),
      raises > 0 && `${counted(raises, "score")} to raise`,
      waiting > 0 && `${counted(waiting, "call")} to answer`,
    ]),
  );
  return [
    `**The party** · Day ${day}`,
    ...shared.map((reading) => partyTrackText(reading)),
    ...(lines.length > 0 ? lines : ["No player has a character yet."]),
  ];
}
