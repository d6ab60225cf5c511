/** `/sheet`: the card, one menu of everything to roll or use, and the ways to the rest. */

import type { Context } from "../../engine/context.js";
import {
  fingerprint,
  MOST_OFFERED,
  makeCharacter,
  showAbilities,
  showGear,
  showGmScreen,
  showGuide,
  showNotes,
  showSheet,
} from "../../engine/controls.js";
import { mayActFor, plays } from "../../engine/rights.js";
import type { Row } from "../../kit/message.js";
import { type Character, type Item, isFoe } from "../../model/character.js";
import { eachTrait } from "../../rules/by-trait.js";
import { isWeapon } from "../../rules/pool.js";
import { resistWith } from "../../rules/pushes.js";
import { isOn } from "../../rules/ruleset.js";
import { isUsable, type Thing, usesLeft } from "../../rules/things.js";
import { recoverableOf } from "../../rules/tribulations.js";
import { dice } from "../../rules/words.js";
import { type Button, button, buttons, type Way, ways } from "../../ui/components.js";
import type { Screen } from "../../ui/screen.js";
import { dotted } from "../../ui/text.js";
import { rollWithControl, tapId } from "../abilities/controls.js";
import { aboutThing } from "../abilities/words.js";
import { recoverControl } from "../combat/controls.js";
import { raisable } from "../levels/rule.js";
import { showLevelControl } from "../levels/screens.js";
import { guideButton } from "../paths/screens.js";
import { savedControls } from "../saved-rolls/controls.js";
import { savedWords } from "../saved-rolls/words.js";
import { ownTrackControls, readingsFor, trackRow } from "../tracks/sheet-screens.js";
import {
  edits,
  rollTraitControl,
  showCharactersControl,
  showEditControl,
  showFullSheetControl,
  showWaitingControl,
} from "./controls.js";
import type { Sheet } from "./sheet.js";
import { sheetCard } from "./sheet-screens.js";

/** More than these are behind a button, so that the sheet fits a phone. */
const TRACK_ROWS = 2;

/** What a player set up themselves comes first, then the traits, and last the gear that only helps. */
function thingsToDo({ character, rules, scores }: Sheet): Way[] {
  const { id, items, abilities, savedRolls } = character;
  const isArm = (item: Item): boolean => isWeapon(item, rules.sheet);
  const wayTo = (thing: Thing, otherwise: string): Way => ({
    label: thing.name,
    id: tapId(character, thing, rules),
    detail: aboutThing(thing, rules) || thing.text || otherwise,
  });
  const usual = [
    ...items
      .filter(isArm)
      .sort((a, b) => +!a.usual - +!b.usual)
      .map((item) => wayTo(item, "Attack with it")),
    ...savedRolls.map((roll) => ({
      label: roll.name,
      id: savedControls.use.id({ character: id, roll: roll.id }),
      detail: savedWords(roll, rules),
    })),
    ...[...abilities, ...items.filter((item) => !isArm(item))]
      .filter((thing) => isUsable(thing) && usesLeft(thing) > 0)
      .map((thing) => wayTo(thing, "Use it")),
  ];
  const traits = scores.map(({ name, dice: count }) => ({
    label: name,
    id: rollTraitControl.id({ character: id, trait: name }),
    detail: dotted([dice(count), rules.sheet.uses?.get(name) ?? (resistWith(name, rules) && "resisting")]),
  }));
  const fuller = {
    label: "Another roll…",
    id: rollWithControl.id({ character: id }),
    detail: "With gear or a modifier, or in secret",
  };
  const helps = items
    .filter((item) => !isArm(item) && !isUsable(item) && item.armor === 0)
    .map((item) => wayTo(item, "Roll with it"));
  return [...usual.slice(0, MOST_OFFERED - traits.length - 1), ...traits, fuller, ...helps].slice(0, MOST_OFFERED);
}

/** What the character is owed, or has still to choose. */
function nextStep(ctx: Context, { character, rules, editable }: Sheet): Button | false | undefined {
  const { id, level, raises, starter, npc, scores } = character;
  if (npc) return undefined;
  if (raises > 0 && !(isOn(rules, "paths") && character.path))
    return raisable(character, rules).length > 0 && button("Level up", showLevelControl.id({ character: id }), "main");
  if (isOn(rules, "paths")) return guideButton(character, rules, editable);
  if (starter && character.playerId === ctx.member.id) return button("Make a character", makeCharacter.id({}), "main");
  const isBlank = level === 1 && eachTrait(scores[rules.sheet.id]).length === 0;
  return editable && isBlank && button("Choose scores", showGuide.id({ character: id }), "main");
}

function loanButton({ isGm }: Context, ally: Character): Button | false {
  const end = ally.lentTo === undefined ? undefined : "end";
  const isLendable = isGm && !!ally.npc?.copyOf && !ally.npc.hidden && !isFoe(ally);
  return (
    isLendable &&
    button(
      end ? "End the loan" : "Lend",
      edits.lend.id({ character: ally.id, end, shown: ally.lentTo && fingerprint(ally.lentTo) }),
    )
  );
}

function rowsOf(ctx: Context, sheet: Sheet): Row[] {
  const { character: whole, rules, controlled, waiting } = sheet;
  const ref = { character: whole.id };
  const isTheirs = mayActFor(ctx, whole);
  const readings = controlled ? readingsFor(ctx, whole) : [];
  const isAwaited = controlled && waiting.length > 0;
  const next = controlled && nextStep(ctx, sheet);
  return [
    ...ways("Roll or use…", controlled ? thingsToDo(sheet) : []),
    ...(readings.length > TRACK_ROWS ? [] : readings.flatMap((reading) => trackRow(ctx, whole, reading))),
    // No more than fit across a phone.
    ...buttons(
      isTheirs && button("Gear", showGear.id(ref)),
      controlled && button("Abilities", showAbilities.id(ref)),
      plays(ctx, whole) && button("Notes", showNotes.id({})),
      isTheirs && !whole.npc && button("Edit", showEditControl.id(ref)),
    ),
    ...buttons(
      isAwaited && button("Answer now", showWaitingControl.id(ref), "main"),
      next && (isAwaited ? button(next.label ?? "", next.custom_id) : next),
      controlled && recoverableOf(whole, rules).length > 0 && button("Recover", recoverControl.id(ref)),
      readings.length > TRACK_ROWS && button("Tracks", ownTrackControls.all.id(ref)),
      loanButton(ctx, whole),
      !whole.npc && ctx.request.canAttach && button("Full text", showFullSheetControl.id(ref)),
    ),
  ];
}

export const sheetScreen = (ctx: Context, sheet: Sheet): Screen => ({ ...sheetCard(sheet), rows: rowsOf(ctx, sheet) });

/** Under a sheet that the whole table sees. Each member who presses it is shown what they may do. */
export const publicRows = ({ character }: Sheet): Row[] =>
  buttons(button("Open the sheet", showSheet.id({ character: character.id })));

/** `claim` leads to ready-made heroes, if any are on offer. */
export function noSheetScreen(ctx: Context, claim: string | false): Screen {
  const hasOthers = ctx.records.cast().some((one) => mayActFor(ctx, one));
  return {
    heading: "You have no character here yet",
    groups: [[ctx.isGm ? "A GM needs none." : "It takes a name and a few taps."]],
    rows: buttons(
      button("Make a character", makeCharacter.id({}), "main"),
      ctx.isGm && button("GM screen", showGmScreen.id({})),
      !!claim && button("Claim a hero", claim),
      hasOthers && button("Characters", showCharactersControl.id({})),
      button("Notes", showNotes.id({})),
    ),
  };
}
