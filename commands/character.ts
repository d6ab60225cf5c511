import { z } from "zod";
import { actingAs, previewActor, requireControlled } from "../src/engine/actors.js";
import type { Context } from "../src/engine/context.js";
import { Stale } from "../src/engine/context.js";
import { editSheet, fingerprint, showGuide, showSheet } from "../src/engine/controls.js";
import { referenceTo } from "../src/engine/lookup.js";
import { requireSheetEdits } from "../src/engine/rights.js";
import { bondOf } from "../src/features/bonds/play.js";
import {
  edits,
  saveScoresControl,
  saveSuccessorControl,
  showCharactersControl,
  showEditControl,
} from "../src/features/characters/controls.js";
import { charactersScreen, editScreen } from "../src/features/characters/edit-screens.js";
import {
  farewells,
  leaveGear,
  makeSuccessor,
  requireDeparted,
  retireCharacter,
} from "../src/features/characters/farewells.js";
import { writeCharacter } from "../src/features/characters/file.js";
import * as forms from "../src/features/characters/form-screens.js";
import * as characters from "../src/features/characters/play.js";
import { editScores, requireSheetOf, setOnSheet } from "../src/features/characters/scores.js";
import { importCharacter, packCharacter } from "../src/features/characters/transfer.js";
import { leaveGearControl, successorControl } from "../src/features/characters/words.js";
import { NO_WEAPON } from "../src/features/items/play.js";
import { findRaiser, raiseNamed, raisePicked } from "../src/features/levels/play.js";
import { levelScreen, raiseControl, showLevelControl } from "../src/features/levels/screens.js";
import { levelUpControl } from "../src/features/levels/words.js";
import { pathsFor } from "../src/features/paths/lists.js";
import { stepsDue } from "../src/features/paths/rule.js";
import { fileName, uploaded } from "../src/features/uploads/transfers.js";
import { welcomeBack } from "../src/features/waiting/screens.js";
import { boolean, choice, file, integer, member, readValues, required, text } from "../src/kit/options.js";
import type { Character } from "../src/model/character.js";
import { standingDefences } from "../src/model/character.js";
import { limits } from "../src/model/limits.js";
import { match } from "../src/rules/names.js";
import type { Opening } from "../src/ui/opening.js";
import { bold } from "../src/ui/text.js";
import { onForm } from "./shared/forms.js";
import { guideControls, guiding } from "./shared/guide.js";
import { type CommandSet, command, group, on, type Reply } from "./shared/kit.js";
import { clear, looks, withLooks } from "./shared/looks.js";
import { opens } from "./shared/openers.js";
import { as, LONG_TEXT, name } from "./shared/options.js";
import { afterReading, downloadLater } from "./shared/replies.js";
import { screen, standingFor } from "./shared/screens.js";
import type { Names } from "./shared/suggest.js";
import { items, namesOf, owned, traits } from "./shared/suggest.js";

const which = name("Which character", owned);
const newName = required(name("The character's name"));
const named = z.object({ name: newName });

const boosts: Names = ({ rules }, _, { path }) => {
  const own = match(String(path ?? ""), pathsFor(rules))?.boosts ?? [];
  return own.length > 0 ? own : rules.sheet.traits;
};

function levelUp(ctx: Context, as: string | undefined): Reply {
  const isGuided = (one: Character): boolean => !!one.path && stepsDue(one, ctx.rules).length > 0;
  const character = findRaiser(ctx, as, isGuided);
  return (
    (isGuided(character) && guiding(ctx, character)) || { screen: showLevelControl.id({ character: character.id }) }
  );
}

/** Ends only the Bond or the Nemesis that its screen showed. */
const ending =
  (nameIn: (ctx: Context, character: Character) => string | undefined) =>
  (ctx: Context, { character, shown }: { character: string; shown?: string | undefined }): Opening => {
    const now = nameIn(ctx, requireControlled(ctx, character));
    if (shown && now && fingerprint(now) !== shown) throw new Stale(`That is now ${now}, so nothing was ended.`);
    return { given: actingAs(character) };
  };

function endingLoan(ctx: Context, { character, shown }: { character: string; shown?: string | undefined }): Opening {
  const { name, lentTo } = requireControlled(ctx, character);
  if (shown && lentTo && fingerprint(lentTo) !== shown)
    throw new Stale(`${name} has since been lent to someone else, so nothing was ended.`);
  return { given: actingAs(character) };
}

const naming = (_: Context, { character: id }: { character: string }): Opening => ({
  given: { name: referenceTo({ id }) },
});

export const characterCommands: CommandSet = {
  command: group("character", "Make, change and choose your characters", [
    command({
      name: "create",
      description: "Make a character, who becomes your active one",
      options: {
        name: newName,
        scores: text("Scores that differ from the start, such as: Might 5, Endurance 6", LONG_TEXT),
        player: member("For a GM: whose character it is"),
        path: name("Their Path, where Paths are played. Leave this out to choose from a menu", ({ rules }) =>
          rules.paths === "on" ? namesOf(pathsFor(rules)) : [],
        ),
        boost: name("The trait for the Path's second die, or two traits where both dice are free", boosts),
        key: name("The Key Trait, where the Path leaves it open", traits),
      },
      run: (ctx, options) => guiding(ctx, characters.createCharacter(ctx, options)),
    }),
    command({
      name: "edit",
      description: "Edit all of a character's scores in a form",
      at: "/sheet › Edit › Scores",
      options: { as },
      run: (ctx, options) => ({ modal: forms.scoresForm(ctx, options) }),
    }),
    command({
      name: "set",
      description: "Set a score, Mastery, a standing defence, the usual weapon or a portrait",
      at: "/sheet › Edit › Portrait",
      options: {
        trait: name("The trait to change", traits),
        score: integer("Its new score", 0, limits.score),
        mastered: boolean("Whether it is Mastered"),
        defence: choice("How to defend without being asked", standingDefences),
        weapon: name("The item that /attack uses unless told, or none", (...asked) => [...items(...asked), NO_WEAPON]),
        as,
        ...looks,
        clear,
      },
      run: (ctx, options) =>
        withLooks(ctx, options, () => requireSheetOf(ctx, previewActor(ctx, options.as)), setOnSheet),
    }),
    command({
      name: "switch",
      description: "Choose your active character",
      at: "/sheet › Edit › Characters › Play as",
      options: { name: required(which) },
      run: characters.switchCharacter,
    }),
    command({
      name: "list",
      description: "List your characters. A GM sees everyone's",
      at: "/sheet › Edit › Characters",
      options: {},
      run: () => ({ screen: showCharactersControl.id({}) }),
    }),
    command({
      name: "rename",
      description: "Give a character a new name",
      at: "/sheet › Edit › Name",
      options: { name: required(name("The new name")), as },
      run: characters.renameCharacter,
    }),
    command({
      name: "away",
      description: "Mark a character as away, or as back",
      at: "/sheet › Edit › Away",
      options: { away: boolean("Whether they are away. Left out, it switches"), as },
      run(ctx, options) {
        const { id, away, playerId } = characters.markAway(ctx, options);
        if (away || playerId !== ctx.member.id) return;
        const isAwaited = ctx.records.questions().some(({ waitingOn }) => waitingOn.includes(id));
        return { posts: welcomeBack(ctx.records.section("sessions"), isAwaited) };
      },
    }),
    command({
      name: "lend",
      description: "Let another member play a character or an ally, or take it back",
      at: "/sheet › Edit › Lend",
      options: { member: member("Who may play it. Leave this out to end the loan"), as },
      run: characters.lendCharacter,
    }),
    command({
      name: "retire",
      description: "Take a character out of play, retired or dead, and keep its sheet",
      at: "/sheet › Edit › Retire",
      options: { name: which, fate: choice("Why, if they have not just retired", farewells) },
      run: retireCharacter,
    }),
    command({
      name: "levelup",
      description: "Choose what a level that you have gained gives",
      at: "/sheet › Level up",
      options: { trait: name("The score to raise. Leave this out to choose from a menu", traits), as },
      run: (ctx, options) =>
        options.trait === undefined ? levelUp(ctx, options.as) : raiseNamed(ctx, options.trait, options.as),
    }),
    command({
      name: "delete",
      description: "Delete a character",
      at: "/sheet › Edit › Delete",
      options: { name: required(which) },
      run: characters.deleteCharacter,
    }),
    command({
      name: "export",
      description: "Download a character as a file",
      at: "/sheet › Edit › Export",
      options: { name: which },
      run(ctx, options) {
        const character = packCharacter(ctx, options.name);
        const words = `${bold(character.name)}, to bring into any campaign with /character import. Notes and any secret tracks stay behind.`;
        return downloadLater(words, fileName(character.name, "character.json"), () => writeCharacter(character));
      },
    }),
    command({
      name: "import",
      description: "Bring in a character from a file",
      at: "/campaign show › Files › Upload",
      options: {
        file: required(file("A file from /character export")),
        name: name("Another name for it, if its own is taken"),
      },
      run(ctx, options) {
        requireSheetEdits(ctx);
        return afterReading(
          () => uploaded(options.file, "readCharacter"),
          (now, character) => importCharacter(now, character, options.name),
        );
      },
    }),
  ]),
  controls: [
    ...guideControls,
    screen(showEditControl, editScreen),
    standingFor("character list", screen(showCharactersControl, charactersScreen)),
    opens(edits.name, "character rename", forms.renameForm),
    opens(edits.looks, "character set", forms.looksForm),
    opens(edits.mastery, "character set", forms.masteryForm),
    opens(edits.habits, "character set", forms.habitsForm),
    opens(edits.bond, "bond set", forms.bondForm),
    opens(
      edits.endBond,
      "bond clear",
      ending((ctx, character) => bondOf(ctx, character)?.name),
    ),
    opens(edits.nemesis, "nemesis set", forms.nemesisForm),
    opens(
      edits.endNemesis,
      "nemesis clear",
      ending((_, { nemesis }) => nemesis),
    ),
    opens(edits.effect, "effect add", forms.effectForm),
    opens(edits.endEffect, "effect remove", forms.endEffectForm),
    opens(edits.away, "character away", (_, { character, back }) => ({
      given: { away: !back, ...actingAs(character) },
    })),
    opens(edits.lend, "character lend", (ctx, ref) => (ref.end ? endingLoan(ctx, ref) : forms.lendForm(ctx, ref))),
    opens(edits.play, "character switch", (ctx, ref) => ({ ...naming(ctx, ref), next: showSheet.id(ref) })),
    opens(edits.download, "character export", naming),
    opens(edits.retire, "character retire", forms.retireForm),
    opens(edits.remove, "character delete", (ctx, ref) => ({ ...forms.deleteForm(ctx, ref), next: showSheet.id({}) })),
    standingFor(
      "character edit",
      on(editSheet, (ctx, { character }) => ({ modal: forms.scoresForm(ctx, { id: character }) })),
    ),
    onForm(
      saveScoresControl,
      (ctx, { character }) => forms.scoresForm(ctx, { id: character }),
      (ctx, { character }, fields) => editScores(ctx, character, fields.scores ?? ""),
    ),
    on(leaveGearControl, (ctx, { character }) => leaveGear(ctx, character)),
    on(successorControl, (ctx, { character }) => ({ modal: forms.successorForm(requireDeparted(ctx, character)) })),
    on(saveSuccessorControl, (ctx, { character }, { fields }) => ({
      screen: showGuide.id({ character: makeSuccessor(ctx, character, readValues(named, fields).name).id }),
    })),
    on(levelUpControl, (ctx) => levelUp(ctx, undefined)),
    standingFor("character levelup", screen(showLevelControl, levelScreen)),
    on(raiseControl, (ctx, ref, { picked: [trait = ""] }) => ({
      screen: (raisePicked(ctx, ref, trait).raises > 0 ? showLevelControl : showSheet).id(ref),
    })),
  ],
};
