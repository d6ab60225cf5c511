import { z } from "zod";
import { actingAs, ensureNamed, previewActor, storedId } from "../src/engine/actors.js";
import type { Context } from "../src/engine/context.js";
import { fingerprint, showAbilities } from "../src/engine/controls.js";
import { requireSheetEdits } from "../src/engine/rights.js";
import {
  addAbilityControl,
  addListedControl,
  composeControl,
  composeStepControl,
  deleteAbilityControl,
  editAbilityControl,
  openLineControl,
  saveAbilityControl,
  saveLineControl,
} from "../src/features/abilities/controls.js";
import { abilityAt, editAbilityForm, lineForm, newAbilityForm } from "../src/features/abilities/form-screens.js";
import {
  addAbility,
  deleteAbility,
  editAbility,
  findAbility,
  setLine,
  thingAt,
} from "../src/features/abilities/keeping.js";
import { abilitiesScreen, thingScreen } from "../src/features/abilities/list-screens.js";
import { itemControls } from "../src/features/items/controls.js";
import { unlessNone } from "../src/features/items/describing.js";
import { listedForm } from "../src/features/paths/form-screens.js";
import { addListed, listedAbilities } from "../src/features/paths/learning.js";
import { ensureSavers, findSaver } from "../src/features/saved-rolls/play.js";
import type { Fields } from "../src/kit/form.js";
import type { Values } from "../src/kit/interaction.js";
import { choice, integer, readValues, required, text } from "../src/kit/options.js";
import { periods, ranges } from "../src/model/abilities.js";
import type { Character } from "../src/model/character.js";
import { limits } from "../src/model/limits.js";
import { exactly } from "../src/model/names.js";
import { refuse } from "../src/rules/refusal.js";
import { writeLine, writePhrase } from "../src/rules/rule-line/write.js";
import type { Thing } from "../src/rules/things.js";
import { modalOf } from "../src/ui/opening.js";
import { filledIn, onForm, returningLine } from "./shared/forms.js";
import { type CommandSet, command, group, on } from "./shared/kit.js";
import { opens } from "./shared/openers.js";
import { as, name, ruleLine } from "./shared/options.js";
import { screen, standingFor } from "./shared/screens.js";
import { type Names, namesOf, subjects } from "./shared/suggest.js";

const owned: Names = (ctx, _, { as }) => [
  ...new Set(namesOf(subjects(ctx, ctx.isGm ? { target: as } : { as }).flatMap((one) => one.abilities))),
];
const which = required(name("Which ability", owned));

const details = {
  does: ruleLine("What it does, such as: cost 2 Mana; attack Power; give Burning", "ability"),
  text: text("Its story, or a rule for the table to play", limits.abilityText),
  uses: integer("How often it can be used. 0 is without end", 0, limits.amount),
  per: choice("When its uses come back", periods),
  range: choice("How far it reaches. An attack from near or far is ranged", ranges),
  kind: name("A label, such as Talent or Spell", () => ["Talent", "Power", "Spell", "Special"]),
};

const abilityFields = z.object({ name: required(name("")), kind: details.kind, text: details.text });

function findThing(ctx: Context, ref: { character: string; thing: string }): [Character, Thing] {
  requireSheetEdits(ctx);
  return thingAt(ctx, ref);
}

const emptyIfNone = (typed: string | undefined): string | undefined => typed && (unlessNone(typed) ?? "");

/** A phrase joins what happens on a pass, and so goes before `on fail`. */
function withPhrase({ does = [] }: Thing, phrase: string): string {
  return `${writeLine(does)}; on pass ${phrase}`.replace(/^; on pass /, "");
}

function withoutPhrase({ does = [] }: Thing, pick: string): string {
  const rest = does.filter((phrase, at) => pick !== `${at}.${fingerprint(writePhrase(phrase))}`);
  return rest.length < does.length ? writeLine(rest) : refuse("That has been changed since.");
}

export const abilityCommands: CommandSet = {
  command: group("ability", "Talents, spells and special rules", [
    command({
      name: "add",
      description: "Give a character or an NPC an ability",
      at: "/sheet › Abilities › Add an ability",
      options: {
        name: required(name("What it is called", ({ rules }) => namesOf(listedAbilities(rules)))),
        ...details,
        as,
      },
      run(ctx, { as: whose, ...ability }) {
        requireSheetEdits(ctx);
        const listed = Object.keys(ability).length === 1 && exactly(ability.name, listedAbilities(ctx.rules));
        if (listed) return addListed(ctx, ensureSavers(ctx, whose), listed);
        const { name, does = "", text = "", kind = "" } = ability;
        const savers = whose === undefined ? [] : ensureSavers(ctx, whose);
        const character = storedId(ctx, savers[0] ?? previewActor(ctx, undefined));
        if (Object.keys(ability).length === 1 && savers.length < 2)
          return { modal: modalOf(addAbilityControl.id({ character }), newAbilityForm(name)) };
        const form = saveAbilityControl.id({ ...ability, character });
        const add = (): void => addAbility(ctx, whose === undefined ? ensureSavers(ctx, whose) : savers, ability);
        return savers.length > 1 ? add() : returningLine(ctx, form, filledIn({ name, does, text, kind }), add);
      },
    }),
    command({
      name: "edit",
      description: "Change an ability. The word none clears its does, text or kind",
      at: "/sheet › Abilities › (an ability) › Edit",
      options: { name: which, rename: name("Its new name"), ...details, as },
      run(ctx, { name, rename, as: whose, ...changes }) {
        const character = findSaver(ctx, whose);
        const ability = findAbility(character, name);
        const ref = { character: character.id, thing: fingerprint(ability.name) };
        if (rename === undefined && Object.keys(changes).length === 0) return { screen: composeControl.id(ref) };
        const { does = "", text = "", kind = "" } = changes;
        const form = saveAbilityControl.id({ ...changes, character: character.id, former: ref.thing });
        return returningLine(ctx, form, filledIn({ name: rename ?? ability.name, does, text, kind }), () =>
          editAbility(ctx, character, ability, {
            ...changes,
            name: rename,
            does: emptyIfNone(changes.does),
            text: emptyIfNone(changes.text),
            kind: emptyIfNone(changes.kind),
          }),
        );
      },
    }),
    command({
      name: "list",
      description: "List abilities and saved rolls",
      at: "/sheet › Abilities",
      options: { as },
      run: (ctx, { as }) => ({ screen: showAbilities.id({ character: storedId(ctx, findSaver(ctx, as)) }) }),
    }),
    command({
      name: "delete",
      description: "Delete an ability",
      at: "/sheet › Abilities › (an ability) › Delete",
      options: { name: which, as },
      run: deleteAbility,
    }),
  ]),
  controls: [
    on(saveAbilityControl, (ctx, { character, former, ...options }, { fields }) => {
      const filled = filledIn(fields);
      const [owner, ability] = [
        ensureNamed(ctx, character),
        { ...options, ...readValues(abilityFields, filled), does: filled.does },
      ];
      const changed = owner.abilities.find((one) => fingerprint(one.name) === former);
      if (changed) editAbility(ctx, owner, changed, ability);
      else addAbility(ctx, [owner], ability);
    }),
    standingFor(["ability list", "saved list"], {
      ...screen(showAbilities, abilitiesScreen),
      formerly: ["saved-rolls", "ability-pick"],
    }),
    screen(composeControl, (ctx, ref) => thingScreen(ctx, ref, itemControls.show.id(ref))),
    opens(addAbilityControl, "ability add", (ctx, { character }) => {
      requireSheetEdits(ctx);
      // A name alone would open the form again, unless it is that of a listed ability.
      const values = ({ name = "", per }: Fields): Values =>
        per || exactly(name, listedAbilities(ctx.rules)) ? {} : { uses: 0 };
      return { given: actingAs(character), form: newAbilityForm(), values };
    }),
    opens(addListedControl, "ability add", listedForm),
    opens(editAbilityControl, "ability edit", editAbilityForm),
    opens(deleteAbilityControl, "ability delete", (ctx, ref) => ({
      given: { name: abilityAt(ctx, ref).name, ...actingAs(ref.character) },
    })),
    on(composeStepControl, (ctx, ref, { picked: [pick = ""] }) => {
      const [character, thing] = findThing(ctx, ref);
      const change = ref.does === "add" ? withPhrase : ref.does === "remove" ? withoutPhrase : undefined;
      if (change) ctx.quietly(() => setLine(ctx, character, thing, change(thing, pick)));
      return { screen: composeControl.id({ ...ref, family: ref.does === "family" ? fingerprint(pick) : undefined }) };
    }),
    on(openLineControl, (ctx, ref) => ({ modal: lineForm(...findThing(ctx, ref)) })),
    onForm(
      saveLineControl,
      (ctx, ref) => lineForm(...findThing(ctx, ref)),
      (ctx, ref, { does = "" }) => setLine(ctx, ...findThing(ctx, ref), does),
    ),
  ],
};
