/** The menus that use a thing, and ask on whom. */

import type { Context } from "../../engine/context.js";
import { fingerprint, MENU_ENTRIES, MOST_OFFERED, showSheet } from "../../engine/controls.js";
import { refuseAsSettled } from "../../engine/prompts.js";
import type { Message, Row } from "../../kit/message.js";
import type { Character } from "../../model/character.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { usesLeft } from "../../rules/things.js";
import { menus } from "../../ui/components.js";
import { panel } from "../../ui/messages.js";
import type { Screen } from "../../ui/screen.js";
import { bold } from "../../ui/text.js";
import { type Chosen, imposableWith, isSaved, targetsOfUse, type Usable, usablesOf } from "./choosing.js";
import { useOnControl, usePickControl } from "./controls.js";
import { aboutThing } from "./words.js";

const detailOf = (usable: Usable, rules: Ruleset): string =>
  isSaved(usable) ? "Saved roll" : aboutThing(usable, rules) || (usable.text ?? "");

/** What has no uses left is not offered. */
function useMenus(users: Character[], rules: Ruleset): Row[] {
  const entries = users.flatMap((user) =>
    usablesOf(user)
      .filter((usable) => isSaved(usable) || usesLeft(usable) > 0)
      .map((usable) => ({
        value: `${user.id}.${fingerprint(usable.name)}`,
        label: users.length > 1 ? `${user.name}: ${usable.name}` : usable.name,
        detail: detailOf(usable, rules),
      })),
  );
  const distinct = [...new Map(entries.toReversed().map((entry) => [entry.value, entry])).values()].toReversed();
  return menus("Use", (slot) => usePickControl.id({ slot, once: "once" }), distinct.slice(0, MOST_OFFERED));
}

export function usePanel(users: Character[], rules: Ruleset): Message {
  const rows = useMenus(users, rules);
  return panel(
    [rows.length > 0 ? "Use what?" : "You have nothing to use now. Abilities and Gear, on /sheet, add some."],
    rows,
  );
}

/** With a tribulation that it could impose, a second menu does that. */
function targetRows(ctx: Context, what: Chosen, from?: "sheet"): Row[] {
  const [user = refuseAsSettled()] = what.users;
  const imposable = imposableWith(what);
  const entries = targetsOfUse(ctx, what).map((one) => ({
    value: one.id,
    label: one.name,
    detail: one === user ? "Yourself" : undefined,
  }));
  const idOf = (slot: number, impose?: "impose"): string =>
    useOnControl.id({ character: user.id, thing: fingerprint(what.name), slot, impose, from });
  const foes = entries
    .filter(({ value }) => value !== user.id)
    .slice(0, MENU_ENTRIES)
    .map((one) => ({ ...one, label: `${imposable}: ${one.label}` }));
  return [
    ...menus("Target", idOf, entries),
    ...(imposable ? menus(`Or impose ${imposable}`, (slot) => idOf(slot, "impose"), foes) : []),
  ];
}

const whom = ({ users: [user], name }: Chosen): string => `${bold(user?.name ?? "")}: use ${bold(name)} on whom?`;

export const targetPanel = (ctx: Context, what: Chosen): Message => panel([whom(what)], targetRows(ctx, what));

export const targetScreen = (ctx: Context, what: Chosen): Screen => ({
  groups: [[whom(what)]],
  rows: targetRows(ctx, what, "sheet"),
  back: showSheet.id({ character: what.users[0]?.id }),
});
