/** The screens and forms that keep the bestiary, and send its NPCs into a fight. */

import type { Context } from "../../src/engine/context.js";
import { bestiaryOf, findNpc } from "../../src/engine/lookup.js";
import type { MenuEntry } from "../../src/engine/passages.js";
import * as controls from "../../src/features/bestiary/controls.js";
import { lineOf } from "../../src/features/bestiary/play.js";
import { foeScreen, foesScreen, requireFoe } from "../../src/features/bestiary/screens.js";
import { harmsOf } from "../../src/features/injuries/rule.js";
import type { Modal } from "../../src/kit/message.js";
import type { NpcLine } from "../../src/model/bestiary-events.js";
import { type Character, type Danger, dangers } from "../../src/model/character.js";
import { limits } from "../../src/model/limits.js";
import { capitalised } from "../../src/model/names.js";
import { damageTypes } from "../../src/model/shapes.js";
import { numbersFor } from "../../src/rules/danger.js";
import { isOn, type Ruleset } from "../../src/rules/ruleset.js";
import * as part from "../../src/ui/form-parts.js";
import { entriesOf, type Opening } from "../../src/ui/opening.js";
import { onForm } from "../shared/forms.js";
import type { Handlers, Reply } from "../shared/kit.js";
import { type Opener, opens } from "../shared/openers.js";
import { screen, standingFor } from "../shared/screens.js";
import { optionalLine } from "./parts.js";

const NONE = "none";

function dangerEntries(rules: Ruleset, chosen: Danger | undefined): MenuEntry[] {
  return dangers.map((value) => {
    const { pool, health } = numbersFor(value, {}, rules).npc;
    return { value, label: capitalised(value), detail: `Pool ${pool}, health ${health}`, chosen: value === chosen };
  });
}

const natureSwitches = ({ hidden, unique }: Partial<NpcLine>): part.Part =>
  part.switches("It is", [
    { value: "hidden", label: "Hidden", detail: "Players cannot name it, and it joins fights unseen", chosen: hidden },
    { value: "unique", label: "Unique", detail: "It keeps its wounds and gear between fights", chosen: unique },
  ]);

/** The screen of the NPC that this interaction has made. */
function newcomer({ transaction }: Context): string | undefined {
  const made = transaction.emitted.map(({ event }) => event).find((event) => event.type === "npc-created");
  const foe = made?.who.is === "npc" ? made.who.id : undefined;
  return foe && controls.showFoe.id({ foe });
}

function newFoeForm(ctx: Context): Opening {
  bestiaryOf(ctx);
  const placeholder = "As its danger says";
  const parts = [
    part.line({ id: "name", label: "Name", longest: limits.name }),
    part.menu({ id: "danger", label: "Danger", entries: dangerEntries(ctx.rules, "minor"), optional: true }),
    optionalLine("pool", "Pool", { hint: "How many dice it rolls", placeholder }),
    optionalLine("health", "Health", { placeholder }),
    natureSwitches({}),
  ];
  return { form: { title: "A new foe", parts }, made: () => newcomer(ctx) };
}

function traitsMenu({ sheet }: Ruleset, id: string, label: string, chosen: string = ""): part.Part {
  const all = entriesOf(sheet.traits, ...chosen.split(", "));
  return part.menu({ id, label, entries: all, most: all.length, optional: true });
}

const facetParts: Record<controls.Facet, (line: NpcLine, rules: Ruleset, foe: Character) => part.Parts> = {
  numbers: (line, rules) => [
    part.menu({
      id: "danger",
      label: "Danger",
      hint: "A new one fills in the numbers that you leave alone",
      entries: dangerEntries(rules, line.danger),
      optional: !line.danger,
    }),
    part.line({ id: "pool", label: "Pool", value: line.pool }),
    part.line({ id: "health", label: "Health", value: line.health }),
    optionalLine("armor", "Armor", { value: line.armor || undefined, placeholder: "0" }),
    part.line({ id: "actions", label: "Actions in a group round", value: line.actions }),
  ],
  traits: (line, rules) => [
    optionalLine("scores", "Pools that differ", { value: line.scores, placeholder: "Might 7, Swiftness 2" }),
    traitsMenu(rules, "key", "Key Traits, for one more die", line.key),
    isOn(rules, "mastery") && traitsMenu(rules, "mastered", "Mastered", line.mastered),
  ],
  nature: (line, rules) => [
    isOn(rules, "injuries") &&
      part.menu({
        id: "harm",
        label: "Its kind of harm",
        entries: entriesOf(harmsOf(rules.tables), line.harm),
        optional: true,
      }),
    part.menu({ id: "track", label: "Its type of damage", entries: entriesOf(damageTypes, line.track ?? "physical") }),
    optionalLine("tags", "Tags", { value: line.tags, placeholder: "undead, spirit" }),
    natureSwitches(line),
  ],
  looks: (_, __, { name, about, portrait }) => [
    part.line({ id: "rename", label: "Name", value: name, longest: limits.name }),
    part.text({ id: "about", label: "About it", value: about, longest: limits.about, optional: true }),
    part.upload({ id: "portrait", label: "Portrait", optional: true }),
    !!portrait &&
      part.checkboxes({
        id: "clear",
        label: "Take away",
        entries: [{ value: "portrait", label: "Its portrait" }],
        optional: true,
      }),
  ],
};

function editForm(ctx: Context, ref: { foe: string; facet: controls.Facet }): Opening {
  const foe = requireFoe(ctx, ref.foe);
  return {
    given: { name: foe.name },
    form: { title: foe.name, parts: facetParts[ref.facet](lineOf(ctx, foe), ctx.rules, foe) },
    edits: true,
    cleared: { armor: 0, scores: NONE, key: NONE, mastered: NONE, harm: NONE, tags: NONE, about: NONE },
  };
}

function findForm(): Modal {
  const name = part.line({ id: "name", label: "Its name, or the start of it", longest: limits.name });
  return part.form("Find a foe", controls.findFoeControl.id({}), name);
}

function copyForm(ctx: Context, { foe }: { foe: string }): Opening {
  const { name } = requireFoe(ctx, foe);
  const parts = [part.line({ id: "rename", label: "The copy's name", longest: limits.name })];
  return { given: { name }, form: { title: `Copy ${name}`, parts }, made: () => newcomer(ctx) };
}

const howMany = ({ npc }: Character): part.Part | false =>
  !npc?.unique && part.line({ id: "count", label: "How many", value: 1 });

function addForm(ctx: Context, ref: { foe: string }): Opening {
  const foe = requireFoe(ctx, ref.foe);
  const parts = [
    howMany(foe),
    part.checkboxes({
      id: "side",
      label: "Side",
      entries: [{ value: "ally", label: "It is an ally" }],
      optional: true,
    }),
    part.member({ id: "player", label: "An ally is run by", hint: "A player, if not you", optional: true }),
    part.checkbox({ id: "hidden", label: "Hidden until you reveal it", ticked: foe.npc?.hidden }),
  ];
  return { given: { npc: foe.name }, form: { title: `Add ${foe.name}`, parts } };
}

function fightForm(ctx: Context, ref: { foe: string }): Opening {
  const foe = requireFoe(ctx, ref.foe);
  const parts = [
    howMany(foe),
    optionalLine("title", "What the fight is called", { longest: limits.name }),
    part.switches("Secrets", [
      { value: "hidden", label: "Hidden foes", detail: "Until you reveal them", chosen: foe.npc?.hidden },
      { value: "private", label: "A private thread", detail: "Only the party and GMs see the fight" },
    ]),
  ];
  return { given: { name: foe.name }, form: { title: `Fight ${foe.name}`, parts } };
}

/** The NPC's screen follows, so its numbers are only logged. */
const unsaid =
  (opener: Opener): Opener =>
  (actions) => {
    const handler = opener(actions);
    return {
      ...handler,
      run(ctx, words, answer) {
        let reply: Reply = {};
        ctx.quietly(() => {
          reply = handler.run(ctx, words, answer) ?? {};
        }, ["npc-created", "npc-edited"]);
        return reply;
      },
    };
  };

export const foeScreenControls: Handlers = [
  standingFor("npc list", screen(controls.showFoes, foesScreen)),
  screen(controls.showFoe, foeScreen),
  onForm(controls.findFoeControl, findForm, (ctx, _, { name = "" }) => ({
    screen: controls.showFoe.id({ foe: findNpc(ctx, name).id }),
  })),
  unsaid(opens(controls.newFoeControl, "npc create", newFoeForm)),
  unsaid(opens(controls.editFoeControl, "npc edit", editForm)),
  unsaid(opens(controls.copyFoeControl, "npc copy", copyForm)),
  opens(controls.deleteFoeControl, "npc delete", (ctx, { foe }) => ({ given: { name: requireFoe(ctx, foe).name } })),
  opens(controls.fightFoeControl, "npc fight", fightForm),
  opens(controls.addFoeControl, "encounter add", addForm),
];
