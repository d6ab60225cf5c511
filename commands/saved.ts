import { attack } from "../src/combat/attacks.js";
import { targetsFor } from "../src/combat/targets.js";
import { requireControlled } from "../src/engine/actors.js";
import { boolean, required } from "../src/kit/options.js";
import {
  aimSavedControl,
  deleteSaved,
  findPressed,
  findSaver,
  savedLines,
  savedQuestion,
  savedRollsControl,
  saveRoll,
  targetQuestion,
  useSavedControl,
  withSaved,
} from "../src/mechanics/saved/index.js";
import { rollAndSpend } from "../src/mechanics/tracks/spending.js";
import { refuse } from "../src/rules/refusal.js";
import { tracksIn } from "../src/rules/tracks.js";
import { questionPanel, rowsOf } from "../src/views/prompts.js";
import { lineText } from "../src/views/text.js";
import { command, type Feature, group, on } from "./shared/kit.js";
import { as, name, poolOptions, rollOptions, strikeOptions } from "./shared/options.js";
import { closed, privateMessages, privateText } from "./shared/replies.js";
import { namesOf, savedRolls } from "./shared/suggest.js";

export const savedFeature: Feature = {
  command: group("saved", "Keep rolls and attacks under a name", [
    command({
      name: "add",
      description: "Save a roll or an attack, or replace one",
      options: {
        name: required(name("What to call it")),
        ...poolOptions,
        ...rollOptions,
        ...strikeOptions,
        attack: boolean("Whether its button attacks. Left out, it does with a weapon or an attack's option"),
        spends: name("A track that pays 1 for each use, such as ammunition", ({ rules }) => namesOf(tracksIn(rules))),
      },
      run: saveRoll,
    }),
    command({
      name: "list",
      description: "List saved rolls, with a button for each",
      options: { as },
      run(table, options) {
        const character = findSaver(table, options.as);
        const question = savedQuestion(character);
        const text = [question.line, ...savedLines(character, table.rules)].map((line) => lineText(line));
        return privateText(text, rowsOf(question));
      },
    }),
    command({
      name: "delete",
      description: "Delete a saved roll",
      options: { name: required(name("Which saved roll", savedRolls)), as },
      run: deleteSaved,
    }),
  ]),
  controls: [
    on(savedRollsControl, (table, { character }) =>
      privateMessages(questionPanel(savedQuestion(requireControlled(table, character)))),
    ),
    on(useSavedControl, (table, ref) => {
      const { character, roll: saved } = findPressed(table, ref);
      const options = withSaved(character, { saved: saved.name, as: character.name });
      if (!saved.attack) return rollAndSpend(table, options);
      return privateMessages(questionPanel(targetQuestion(character, saved, targetsFor(table, character))));
    }),
    on(aimSavedControl, (table, ref, { picked: [id] }) => {
      const { character, roll: saved } = findPressed(table, ref);
      const target =
        targetsFor(table, character).find((one) => one.id === id) ?? refuse("That target is down or gone.");
      attack(table, { saved: saved.name, as: character.name, target: target.name });
      return closed();
    }),
  ],
};
