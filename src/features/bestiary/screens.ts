/** The bestiary, and the screen of each NPC in it. */

import { type Context, Stale } from "../../engine/context.js";
import { showCorrections, showGmScreen, showSheet } from "../../engine/controls.js";
import { bestiaryOf, knownEncounters, requireCharacter } from "../../engine/lookup.js";
import { clip } from "../../kit/clip.js";
import type { Character } from "../../model/character.js";
import { capitalised } from "../../model/names.js";
import { button, buttons, ways, waysTo } from "../../ui/components.js";
import { type Paged, pageOf, type Screen } from "../../ui/screen.js";
import { bold, dotted, plain } from "../../ui/text.js";
import * as controls from "./controls.js";
import { lineOf } from "./play.js";
import { npcSummary } from "./words.js";

const FOES_A_PAGE = 12;
/** The sheet has the rest. */
const BRIEF_ABOUT = 300;

export function requireFoe(ctx: Context, id: string): Character {
  if (!bestiaryOf(ctx).some((one) => one.id === id)) throw new Stale("That NPC has left the bestiary.");
  return requireCharacter(ctx, id);
}

function foeLine({ name, npc }: Character): string {
  const numbers = npc && dotted([`pool ${npc.pool}`, `health ${npc.health}`, !!npc.armor && `armor ${npc.armor}`]);
  return `${npc?.hidden ? "🔒 " : ""}${bold(name)} ${numbers}`;
}

export function foesScreen(ctx: Context, { page }: Paged): Screen {
  const { shown, line, turns } = pageOf(bestiaryOf(ctx), FOES_A_PAGE, page, (to) => controls.showFoes.id({ page: to }));
  const lines = shown.map(({ id }) => foeLine(requireCharacter(ctx, id)));
  return {
    heading: "Foes",
    groups: [lines.length > 0 ? [...lines, line] : ["None yet. A name and a danger are enough to make one."]],
    rows: [
      ...waysTo("Open one", shown, (foe) => controls.showFoe.id({ foe })),
      ...buttons(...turns, turns.length > 0 && button("Find", controls.findFoeControl.id({}))),
      ...buttons(button("New foe", controls.newFoeControl.id({}), "main")),
    ],
    back: showGmScreen.id({}),
  };
}

const facetWays: Record<controls.Facet, { label: string; detail: string }> = {
  numbers: { label: "Numbers", detail: "Danger, pool, health, armor and actions" },
  traits: { label: "Traits", detail: "Those that differ from its pool" },
  nature: { label: "Nature", detail: "Its harm and tags, and whether it is hidden or unique" },
  looks: { label: "Name and looks", detail: "Its portrait, and a few lines" },
};

export function foeScreen(ctx: Context, ref: { foe: string }): Screen {
  const foe = requireFoe(ctx, ref.foe);
  const isFighting = knownEncounters(ctx).length > 0;
  return {
    heading: plain(foe.name),
    groups: [
      [
        plain(capitalised(npcSummary(lineOf(ctx, foe)))),
        !!foe.about && `> ${plain(clip(foe.about.replace(/\s+/g, " "), BRIEF_ABOUT))}`,
      ],
    ],
    rows: [
      ...buttons(
        isFighting && button("Add to the fight", controls.addFoeControl.id(ref), "main"),
        button("Start a fight", controls.fightFoeControl.id(ref), isFighting ? "plain" : "main"),
      ),
      ...ways("Edit", [
        ...controls.facets.map((facet) => ({ ...facetWays[facet], id: controls.editFoeControl.id({ ...ref, facet }) })),
        { label: "Wounds and effects", id: showCorrections.id({ character: foe.id }) },
        { label: "Copy", detail: "Make another like it, under a new name", id: controls.copyFoeControl.id(ref) },
        { label: "Delete", id: controls.deleteFoeControl.id(ref) },
      ]),
      ...buttons(button("Sheet", showSheet.id({ character: foe.id }))),
    ],
    back: controls.showFoes.id({}),
  };
}
