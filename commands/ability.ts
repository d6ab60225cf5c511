import { z } from "zod";
import { ensureNamed, previewActor, requireControlled, storedId } from "../src/engine/actors.js";
import type { Context } from "../src/engine/context.js";
import { fingerprint } from "../src/engine/controls.js";
import { mayEditSheets, requireSheetEdits } from "../src/engine/rights.js";
import { vocabularyOf } from "../src/engine/rule-lines.js";
import {
  composeControl,
  composeStepControl,
  openLineControl,
  pickToChangeControl,
  saveAbilityControl,
  saveLineControl,
  showAbilitiesControl,
} from "../src/features/abilities/controls.js";
import { addAbility, deleteAbility, editAbility, findAbility, setLine } from "../src/features/abilities/keeping.js";
import { abilitiesPage, abilityForm, composer, lineForm } from "../src/features/abilities/screens.js";
import { addListed, listedAbilities } from "../src/features/paths/learning.js";
import { ensureSavers, findSaver } from "../src/features/saved-rolls/play.js";
import type { Message } from "../src/kit/message.js";
import { choice, integer, readValues, required, text } from "../src/kit/options.js";
import { periods, ranges } from "../src/model/abilities.js";
import type { Character } from "../src/model/character.js";
import { limits } from "../src/model/limits.js";
import { exactly } from "../src/model/names.js";
import { refuse } from "../src/rules/refusal.js";
import { type Family, familiesOf } from "../src/rules/rule-line/examples.js";
import { writeLine, writePhrase } from "../src/rules/rule-line/write.js";
import { isItem, type Thing, thingsOf } from "../src/rules/things.js";
import { filledIn, onEdit, returningLine } from "./shared/forms.js";
import { type CommandSet, command, group, on } from "./shared/kit.js";
import { as, name, ruleLine } from "./shared/options.js";
import { privateMessages } from "./shared/replies.js";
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
  const character = requireControlled(ctx, ref.character);
  requireSheetEdits(ctx);
  const thing = thingsOf(character).find((one) => fingerprint(one.name) === ref.thing);
  return [character, thing ?? refuse(`${character.name} no longer has that.`)];
}

const familiesFor = (ctx: Context, { npc }: Character, thing: Thing): Family[] =>
  familiesOf(vocabularyOf(ctx, !!npc && !isItem(thing)), isItem(thing) ? "item" : "ability");

function composerOf(ctx: Context, ref: { character: string; thing: string }, about?: string): Message {
  const [character, thing] = findThing(ctx, ref);
  const families = familiesFor(ctx, character, thing);
  return composer(
    character,
    thing,
    ctx.rules,
    families,
    families.find((family) => family.about === about),
  );
}

/** A phrase joins what happens on a pass, and so goes before `on fail`. */
function withPhrase({ does = [] }: Thing, phrase: string): string {
  return `${writeLine(does)}; on pass ${phrase}`.replace(/^; on pass /, "");
}

function withoutPhrase({ does = [] }: Thing, pick: string): string {
  const rest = does.filter((phrase, at) => pick !== `${at}.${fingerprint(writePhrase(phrase))}`);
  return rest.length < does.length
    ? writeLine(rest)
    : refuse("That has been changed since. Open it again with /ability edit.");
}

export const abilityCommands: CommandSet = {
  command: group("ability", "Talents, spells and special rules", [
    command({
      name: "add",
      description: "Give a character or an NPC an ability",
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
        const form = saveAbilityControl.id({
          ...ability,
          character: storedId(ctx, savers[0] ?? previewActor(ctx, undefined)),
        });
        if (Object.keys(ability).length === 1 && savers.length < 2) return { modal: abilityForm(form, ability) };
        const add = (): void => addAbility(ctx, whose === undefined ? ensureSavers(ctx, whose) : savers, ability);
        return savers.length > 1 ? add() : returningLine(ctx, form, filledIn({ name, does, text, kind }), add);
      },
    }),
    command({
      name: "edit",
      description: "Change an ability. With only its name, put it together from menus",
      options: { name: which, rename: name("Its new name"), ...details, as },
      run(ctx, { name, rename, as: whose, ...changes }) {
        const character = findSaver(ctx, whose);
        const ability = findAbility(character, name);
        const ref = { character: character.id, thing: fingerprint(ability.name) };
        if (rename === undefined && Object.keys(changes).length === 0) return privateMessages(composerOf(ctx, ref));
        const { does = "", text = "", kind = "" } = changes;
        const form = saveAbilityControl.id({ ...changes, character: character.id, former: ref.thing });
        return returningLine(ctx, form, filledIn({ name: rename ?? ability.name, does, text, kind }), () =>
          editAbility(ctx, character, ability, { ...changes, name: rename }),
        );
      },
    }),
    command({
      name: "list",
      description: "List abilities, usable items and saved rolls",
      options: { as },
      run: (ctx, options) =>
        privateMessages(abilitiesPage(findSaver(ctx, options.as), ctx.rules, mayEditSheets(ctx), 0)),
    }),
    command({ name: "delete", description: "Delete an ability", options: { name: which, as }, run: deleteAbility }),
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
    on(showAbilitiesControl, (ctx, { character, page = 0, turn }) => {
      const message = abilitiesPage(requireControlled(ctx, character), ctx.rules, mayEditSheets(ctx), page);
      return turn ? { update: message } : privateMessages(message);
    }),
    on(pickToChangeControl, (ctx, { character }, { picked: [thing = ""] }) =>
      privateMessages(composerOf(ctx, { character, thing })),
    ),
    on(composeControl, (ctx, ref) => privateMessages(composerOf(ctx, ref))),
    on(composeStepControl, (ctx, ref, { picked: [pick = ""] }) => {
      const [character, thing] = findThing(ctx, ref);
      const change = ref.does === "add" ? withPhrase : ref.does === "remove" ? withoutPhrase : undefined;
      if (change) ctx.quietly(() => setLine(ctx, character, thing, change(thing, pick)));
      return { update: composerOf(ctx, ref, ref.does === "family" ? pick : undefined) };
    }),
    on(openLineControl, (ctx, ref) => ({ modal: lineForm(...findThing(ctx, ref)) })),
    onEdit(
      saveLineControl,
      (ctx, ref) => lineForm(...findThing(ctx, ref)),
      (ctx, ref, { does = "" }) => setLine(ctx, ...findThing(ctx, ref), does),
    ),
  ],
};
