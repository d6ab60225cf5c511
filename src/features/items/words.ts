import { showStash } from "../../engine/controls.js";
import { type Line, say, series, strong } from "../../engine/lines.js";
import { said, type WordsFor } from "../../engine/passages.js";
import type { Item } from "../../model/character.js";
import type { Events } from "../../model/events.js";
import type { itemEvents } from "../../model/item-events.js";
import { agreeing, listed } from "../../rules/words.js";

const some = (name: string, quantity: number): Line => strong(quantity === 1 ? name : `${name} × ${quantity}`);

export const gained = (items: Events["items-taken"]["items"]): Line =>
  series(
    items.map(
      ({ name, quantity, inAll }) => say`${some(name, quantity)}${inAll !== undefined && ` (${inAll} in all)`}`,
    ),
  );

export function itemDetails({ weight, bonus, armor, trait, harm, ranged, treasured, usual }: Item): string {
  const details = [
    armor > 0 && `armor ${armor}`,
    trait,
    harm,
    ranged && "ranged",
    treasured && "treasured",
    usual && "usual weapon",
  ];
  return [`weight ${weight}`, `bonus ${bonus}`, ...details.filter(Boolean)].join(", ");
}

const quoted = (texts: string[]): string => listed(texts.map((text) => `“${text}”`));

function stowingNotes({ items, reading }: Events["items-taken" | "stash-filled"]): (Line | false | undefined)[] {
  const changes = items.map(
    ({ name, changed }) =>
      changed &&
      say`Every ${strong(name)} now has ${itemDetails(changed.to)}. Before: ${itemDetails(changed.from)}. To keep two kinds, /undo and give each its own name.`,
  );
  return [...changes, ...(reading ? listReading(reading) : [])];
}

function listReading({ skipped, inNames, unweighed }: NonNullable<Events["items-taken"]["reading"]>): (Line | false)[] {
  return [
    inNames.length > 0 && say`Read as part of a name: ${quoted(inNames)}.`,
    skipped.length > 0 && say`Skipped as ${agreeing(skipped.length, "a heading", "headings")}: ${quoted(skipped)}.`,
    unweighed.length > 0 &&
      say`No weight was given for ${listed(unweighed)}, so each one is standard. /item edit changes that.`,
  ];
}

export const itemWords: WordsFor<typeof itemEvents> = {
  "items-taken": (event) => said(say`${event.who} takes ${gained(event.items)}.`, ...stowingNotes(event)),
  "item-edited": ({ who, item }) =>
    said(say`${who} now carries ${some(item.name, item.quantity)} (${itemDetails(item)}).`),
  "item-dropped": ({ who, name, quantity }) => said(say`${who} drops ${some(name, quantity)}.`),
  "item-given": ({ who, to, name, quantity }) => said(say`${who} gives ${some(name, quantity)} to ${to}.`),
  "stash-filled": (event) => [
    { line: say`The stash gains ${gained(event.items)}.`, button: { label: "Open the stash", id: showStash.id({}) } },
    ...said(...stowingNotes(event)),
  ],
  "stash-edited": ({ item }) =>
    said(say`The stash now holds ${some(item.name, item.quantity)} (${itemDetails(item)}).`),
  "stash-dropped": ({ name, quantity }) => said(say`The stash loses ${some(name, quantity)}.`),
  "item-stashed": ({ who, name, quantity }) => said(say`${who} puts ${some(name, quantity)} in the stash.`),
  "item-unstashed": ({ who, name, quantity }) => said(say`${who} takes ${some(name, quantity)} from the stash.`),
};
