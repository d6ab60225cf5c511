/** Edit, which leads to all that can be changed of a character, and the list of a member's characters. */

import { requireControlled } from "../../engine/actors.js";
import type { Context } from "../../engine/context.js";
import { editSheet, fingerprint, makeCharacter, showGuide, showSheet } from "../../engine/controls.js";
import { mayActFor, mayEditSheets } from "../../engine/rights.js";
import { type Character, hasPlayer, type PlayerCharacter } from "../../model/character.js";
import { isOn } from "../../rules/ruleset.js";
import { button, buttons, type Way, ways, waysTo } from "../../ui/components.js";
import { type Paged, pageOf, type Screen } from "../../ui/screen.js";
import { bold, dotted, member, plain } from "../../ui/text.js";
import { bondOf } from "../bonds/play.js";
import { knownEffects } from "../tribulations/play.js";
import { edits, showCharactersControl, showEditControl } from "./controls.js";
import { requireSheetOf } from "./scores.js";

type Ways = (Way | false | undefined)[];

const PAGE = 10;

const way = (label: string, id: string, detail?: string | false): Way => ({ label, id, detail });

const isActive = ({ records }: Context, { id, playerId }: Character): boolean =>
  playerId !== undefined && records.activeCharacter(playerId)?.id === id;

/** What whoever plays the character may change, a borrower too. */
function inPlay(ctx: Context, character: Character): Ways {
  const { rules } = ctx;
  const ref = { character: character.id };
  const [isOpen, bond, { nemesis }] = [mayEditSheets(ctx), bondOf(ctx, character), character];
  const isNew = character.level === 1 && !isOn(rules, "paths");
  return [
    isOpen && isNew && way("Starting points", showGuide.id(ref), "Share them out from menus"),
    isOpen && isOn(rules, "mastery") && way("Mastery", edits.mastery.id(ref), "Mark a trait as Mastered"),
    (rules.defence !== "none" || character.items.length > 0) &&
      way(
        "Habits",
        edits.habits.id(ref),
        rules.defence === "none" ? "The usual weapon" : "The usual weapon, and how to defend without being asked",
      ),
    isOn(rules, "bonds") &&
      way("Bond", edits.bond.id(ref), bond ? `Now ${bond.name}` : "Someone whom you would rush to aid"),
    isOn(rules, "bonds") && bond && way("End the Bond", edits.endBond.id({ ...ref, shown: fingerprint(bond.name) })),
    isOn(rules, "nemeses") &&
      way("Nemesis", edits.nemesis.id(ref), nemesis ? `Now ${nemesis}` : "An enemy, for 2 more dice against it"),
    isOn(rules, "nemeses") &&
      !!nemesis &&
      way("Let the Nemesis go", edits.endNemesis.id({ ...ref, shown: fingerprint(nemesis) })),
    isOpen && way("Add an effect", edits.effect.id(ref), "Such as Poisoned, or a blessing"),
    isOpen && knownEffects(ctx, character).length > 0 && way("End an effect", edits.endEffect.id(ref)),
  ];
}

function asOwner(ctx: Context, character: Character): Ways {
  const ref = { character: character.id };
  const { away, lentTo, retired, dead } = character;
  return [
    way("Name", edits.name.id(ref)),
    !isActive(ctx, character) &&
      (!dead || ctx.isGm) &&
      way(retired ? "Bring back into play" : "Make active", edits.play.id(ref)),
    !retired &&
      (away
        ? way("Back at the table", edits.away.id({ ...ref, back: "back" }))
        : way("Away", edits.away.id(ref), "Left out of calls on everyone")),
    !retired && way("Lend", edits.lend.id(ref), "Let another member play them"),
    lentTo !== undefined && way("End the loan", edits.lend.id({ ...ref, end: "end", shown: fingerprint(lentTo) })),
    way("Export", edits.download.id(ref), "A file, to bring into any campaign"),
    !dead && way("Retire", edits.retire.id(ref), "Retired or dead. The sheet is kept"),
    way("Delete", edits.remove.id(ref)),
  ];
}

function standing(ctx: Context, character: Character): string {
  const { level, playerId, lentTo, away, retired, dead } = character;
  return dotted([
    `Level ${level}`,
    playerId !== undefined && playerId !== ctx.member.id && member(playerId),
    isActive(ctx, character) && "active",
    lentTo && `lent to ${member(lentTo)}`,
    away && "away",
    retired && (dead ? "Dead" : "retired"),
  ]);
}

export function editScreen(ctx: Context, ref: { character: string }): Screen {
  const character = requireSheetOf(ctx, requireControlled(ctx, ref.character));
  const [isOwner, isPlayed] = [ctx.isGm || character.playerId === ctx.member.id, !character.retired];
  return {
    heading: `${plain(character.name)}: edit`,
    groups: [
      [
        standing(ctx, character),
        !mayEditSheets(ctx) && "Sheets are locked, so scores, gear and effects are for a GM to change.",
      ],
    ],
    rows: [
      ...ways("Change something else…", [
        ...(isPlayed ? inPlay(ctx, character) : []),
        ...(isOwner ? asOwner(ctx, character) : []),
      ]),
      ...buttons(
        isPlayed && mayEditSheets(ctx) && button("Scores", editSheet.id(ref)),
        isPlayed && button("Portrait", edits.looks.id(ref)),
        button("Characters", showCharactersControl.id({})),
      ),
    ],
    back: showSheet.id(ref),
  };
}

/** The member's own characters and those lent to them. A GM sees everyone's. */
export function charactersScreen(ctx: Context, asked: Paged): Screen {
  const { records, member: me } = ctx;
  const all = records.cast().filter((one) => mayActFor(ctx, one));
  const { shown, line, turns } = pageOf(all, PAGE, asked.page, (page) => showCharactersControl.id({ page }));
  const characters = shown.flatMap(({ id }) => records.characters.get(id) ?? []).filter(hasPlayer);
  const isIdle = (one: PlayerCharacter): boolean => one.playerId === me.id && !one.dead && !isActive(ctx, one);
  const active = records.activeCharacter(me.id);
  return {
    heading: "Characters",
    groups: [
      [
        all.length === 0 && "No characters yet.",
        ...characters.map((one) => `- ${dotted([bold(one.name), standing(ctx, one)])}`),
        line,
      ],
    ],
    rows: [
      ...ways(
        "Play as…",
        characters.filter(isIdle).map(({ id, name }) => way(`Play as ${name}`, edits.play.id({ character: id }))),
      ),
      ...waysTo("Open a sheet", characters, (character) => showSheet.id({ character }), 1),
      ...buttons(button("Make a character", makeCharacter.id({})), ...turns),
    ],
    back: active ? showEditControl.id({ character: active.id }) : showSheet.id({}),
  };
}
