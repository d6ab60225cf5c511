import * as characters from "../src/campaign/characters.js";
import { NO_WEAPON } from "../src/campaign/items.js";
import { editScores, requireSheetOf, scoresToEdit, setOnSheet } from "../src/campaign/scores.js";
import { importCharacter, packCharacter } from "../src/campaign/transfer.js";
import { previewActor } from "../src/engine/actors.js";
import { editSheet, makeCharacter } from "../src/engine/controls.js";
import { requireSheetEdits } from "../src/engine/rights.js";
import type { Table } from "../src/engine/table.js";
import { writeCharacter } from "../src/files/exports.js";
import { fileName, uploaded } from "../src/files/index.js";
import { boolean, choice, file, integer, member, required, text } from "../src/kit/options.js";
import type { Message } from "../src/kit/reply.js";
import {
  findRaiser,
  levelUpControl,
  pathDice,
  raiseControl,
  raiseNamed,
  raisePicked,
  raiseQuestion,
} from "../src/mechanics/levels/index.js";
import { type Character, standingDefences } from "../src/rules/character.js";
import { limits } from "../src/rules/limits.js";
import * as controls from "../src/views/controls.js";
import { characterList } from "../src/views/lists.js";
import { questionPanel } from "../src/views/prompts.js";
import { scoresModal } from "../src/views/sheet.js";
import { bold } from "../src/views/text.js";
import { welcomeBack } from "../src/views/waiting.js";
import { onEdit } from "./shared/forms.js";
import { command, type Feature, group, on } from "./shared/kit.js";
import { clear, looks, withShrunk } from "./shared/looks.js";
import { as, LONG_TEXT, name } from "./shared/options.js";
import { afterReading, closed, download, privateMessages, privateText } from "./shared/replies.js";
import { items, owned, traits } from "./shared/suggest.js";

const which = name("Which character", owned);

const raisePanel = ({ rules }: Table, character: Character): Message => questionPanel(raiseQuestion(character, rules));

export const characterFeature: Feature = {
  command: group("character", "Make, change and choose your characters", [
    command({
      name: "create",
      description: "Make a character, who becomes your active one",
      options: {
        name: required(name("The character's name")),
        scores: text("Scores that differ from the start, such as: Might 5, Endurance 6", LONG_TEXT),
        player: member("For a GM: whose character it is"),
      },
      run: characters.createCharacter,
    }),
    command({
      name: "edit",
      description: "Edit all of a character's scores in a form",
      options: { as },
      run: (table, options) => ({ modal: scoresModal(scoresToEdit(table, options)) }),
    }),
    command({
      name: "set",
      description: "Set a score, Mastery, the path die, a standing defence, the usual weapon or a portrait",
      options: {
        trait: name("The trait to change", traits),
        score: integer("Its new score", 0, limits.score),
        mastered: boolean("Whether it is Mastered"),
        "path-die": choice("The die that each level adds to Life Points", pathDice),
        defence: choice("How to defend without being asked", standingDefences),
        weapon: name("The item that /attack uses unless told, or none", (...asked) => [...items(...asked), NO_WEAPON]),
        as,
        ...looks,
        clear,
      },
      run: (table, options) =>
        withShrunk(
          table,
          options.portrait,
          () => requireSheetOf(table, previewActor(table, options.as)),
          (now, portrait) => setOnSheet(now, { ...options, portrait }),
        ),
    }),
    command({
      name: "switch",
      description: "Choose your active character",
      options: { name: required(which) },
      run: characters.switchCharacter,
    }),
    command({
      name: "list",
      description: "List your characters. A GM sees everyone's",
      options: {},
      run: (table) => privateText(characterList(characters.listCharacters(table), table.member.id)),
    }),
    command({
      name: "rename",
      description: "Give a character a new name",
      options: { name: required(name("The new name")), as },
      run: characters.renameCharacter,
    }),
    command({
      name: "away",
      description: "Mark a character as away, or as back",
      options: { away: boolean("Whether they are away. Left out, it switches"), as },
      run(table, options) {
        const { id, away, playerId } = characters.markAway(table, options);
        if (away || playerId !== table.member.id) return;
        return {
          posts: welcomeBack(
            table.records.section("sessions"),
            table.records.questions().some(({ waitingOn }) => waitingOn.includes(id)),
          ),
        };
      },
    }),
    command({
      name: "lend",
      description: "Let another member play a character, or take it back",
      options: { member: member("Who may play it. Leave this out to end the loan"), as },
      run: characters.lendCharacter,
    }),
    command({
      name: "retire",
      description: "Take a character out of play, and keep its sheet",
      options: { name: which },
      run: characters.retireCharacter,
    }),
    command({
      name: "levelup",
      description: "Raise a score with a level that you have gained",
      options: { trait: name("The score to raise. Leave this out to choose from a menu", traits), as },
      run: (table, options) =>
        options.trait === undefined
          ? privateMessages(raisePanel(table, findRaiser(table, options.as)))
          : raiseNamed(table, options.trait, options.as),
    }),
    command({
      name: "delete",
      description: "Delete a character",
      options: { name: required(which) },
      run: characters.deleteCharacter,
    }),
    command({
      name: "export",
      description: "Download a character as a file",
      options: { name: which },
      run(table, options) {
        const character = packCharacter(table, options.name);
        const words = `${bold(character.name)}, to bring into any campaign with /character import. Notes and any secret tracks stay behind.`;
        return {
          later: async () =>
            download(words, { name: fileName(character.name, "character.json"), data: writeCharacter(character) }),
        };
      },
    }),
    command({
      name: "import",
      description: "Bring in a character from a file",
      options: {
        file: required(file("A file from /character export")),
        name: name("Another name for it, if its own is taken"),
      },
      run(table, options) {
        requireSheetEdits(table);
        return afterReading(
          () => uploaded(options.file, "readCharacter"),
          (now, character) => importCharacter(now, character, options.name),
        );
      },
    }),
  ]),
  controls: [
    on(editSheet, (table, { character }) => ({ modal: scoresModal(scoresToEdit(table, { id: character })) })),
    onEdit(
      controls.saveScores,
      (table, { character }) => scoresModal(scoresToEdit(table, { id: character })),
      (table, { character }, fields) => editScores(table, character, fields.scores ?? ""),
    ),
    on(makeCharacter, (table) => {
      characters.makeOwnCharacter(table);
      return closed();
    }),
    on(levelUpControl, (table) => privateMessages(raisePanel(table, findRaiser(table, undefined)))),
    on(raiseControl, (table, ref, { picked: [trait = ""] }) => {
      const character = raisePicked(table, ref, trait);
      return character.raises > 0 ? { update: raisePanel(table, character) } : closed();
    }),
  ],
};
