import { actingAs, requireInPlay, storedId } from "../src/engine/actors.js";
import { showAbilities, showSheet } from "../src/engine/controls.js";
import { attack } from "../src/features/combat/attacks.js";
import { targetsFor } from "../src/features/combat/targets.js";
import { savedControls } from "../src/features/saved-rolls/controls.js";
import { deleteSaved, findPressed, findSaver, saveRoll } from "../src/features/saved-rolls/play.js";
import { withSaved } from "../src/features/saved-rolls/rule.js";
import * as screens from "../src/features/saved-rolls/screens.js";
import { rollAndSpend } from "../src/features/tracks/spending.js";
import { boolean, required } from "../src/kit/options.js";
import { refuse } from "../src/rules/refusal.js";
import { tracksIn } from "../src/rules/tracks.js";
import { type CommandSet, command, group, on } from "./shared/kit.js";
import { opens } from "./shared/openers.js";
import { as, name, poolOptions, rollOptions, strikeOptions } from "./shared/options.js";
import { screen } from "./shared/screens.js";
import { namesOf, savedRolls } from "./shared/suggest.js";

export const savedCommands: CommandSet = {
  command: group("saved", "Keep rolls and attacks under a name", [
    command({
      name: "add",
      description: "Save a roll or an attack, or replace one",
      at: "/sheet › Abilities › Save a roll",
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
      description: "List saved rolls, with abilities",
      at: "/sheet › Abilities",
      options: { as },
      run: (ctx, { as }) => ({ screen: showAbilities.id({ character: storedId(ctx, findSaver(ctx, as)) }) }),
    }),
    command({
      name: "delete",
      description: "Delete a saved roll",
      at: "/sheet › Abilities › (a saved roll) › Delete",
      options: { name: required(name("Which saved roll", savedRolls)), as },
      run: deleteSaved,
    }),
  ]),
  controls: [
    screen(savedControls.show, screens.savedScreen),
    opens(savedControls.add, "saved add", screens.addForm),
    opens(savedControls.edit, "saved add", screens.editForm),
    opens(savedControls.remove, "saved delete", (ctx, ref) => ({
      given: { name: findPressed(ctx, ref).roll.name, ...actingAs(ref.character) },
    })),
    on(savedControls.use, (ctx, ref) => {
      const { character, roll } = findPressed(ctx, ref);
      const options = withSaved(requireInPlay(character), { saved: roll.name, ...actingAs(character.id) });
      return roll.attack ? { screen: savedControls.whom.id(ref) } : rollAndSpend(ctx, options);
    }),
    screen(savedControls.whom, (ctx, ref) => {
      const { character, roll } = findPressed(ctx, ref);
      return screens.aimScreen(character, roll, targetsFor(ctx, character));
    }),
    on(savedControls.aim, (ctx, ref, { picked: [id] }) => {
      const { character, roll } = findPressed(ctx, ref);
      const target =
        targetsFor(ctx, requireInPlay(character)).find((one) => one.id === id) ??
        refuse("That target is down or gone.");
      attack(ctx, { saved: roll.name, as: character.name, target: target.name });
      return { screen: showSheet.id(ref) };
    }),
  ],
};
