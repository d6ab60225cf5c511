import { requireControlled } from "../src/engine/actors.js";
import { attack } from "../src/features/combat/attacks.js";
import { targetsFor } from "../src/features/combat/strikes.js";
import { deleteSaved, findPressed, findSaver, saveRoll } from "../src/features/saved-rolls/play.js";
import { withSaved } from "../src/features/saved-rolls/rule.js";
import * as words from "../src/features/saved-rolls/words.js";
import { rollAndSpend } from "../src/features/tracks/spending.js";
import { boolean, required } from "../src/kit/options.js";
import { refuse } from "../src/rules/refusal.js";
import { tracksIn } from "../src/rules/tracks.js";
import { rowsOf } from "../src/ui/prompts.js";
import { lineText } from "../src/ui/text.js";
import { type CommandSet, command, group, on } from "./shared/kit.js";
import { as, name, poolOptions, rollOptions, strikeOptions } from "./shared/options.js";
import { asking, closed, privateText } from "./shared/replies.js";
import { namesOf, savedRolls } from "./shared/suggest.js";

export const savedCommands: CommandSet = {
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
      run(ctx, options) {
        const character = findSaver(ctx, options.as);
        const question = words.savedQuestion(character);
        const text = [question.line, ...words.savedLines(character, ctx.rules)].map((line) => lineText(line));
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
    on(words.savedRollsControl, (ctx, { character }) => asking(words.savedQuestion(requireControlled(ctx, character)))),
    on(words.useSavedControl, (ctx, ref) => {
      const { character, roll: saved } = findPressed(ctx, ref);
      const options = withSaved(character, { saved: saved.name, as: character.name });
      if (!saved.attack) return rollAndSpend(ctx, options);
      return asking(words.targetQuestion(character, saved, targetsFor(ctx, character)));
    }),
    on(words.aimSavedControl, (ctx, ref, { picked: [id] }) => {
      const { character, roll: saved } = findPressed(ctx, ref);
      const target = targetsFor(ctx, character).find((one) => one.id === id) ?? refuse("That target is down or gone.");
      attack(ctx, { saved: saved.name, as: character.name, target: target.name });
      return closed();
    }),
  ],
};
