/** The forms that write an ability, or what any thing does. */

import { actingAs } from "../../engine/actors.js";
import type { Context } from "../../engine/context.js";
import { fingerprint } from "../../engine/controls.js";
import type { MenuEntry } from "../../engine/passages.js";
import { requireSheetEdits } from "../../engine/rights.js";
import type { Modal } from "../../kit/message.js";
import { type Ability, periods, ranges } from "../../model/abilities.js";
import type { Character } from "../../model/character.js";
import { limits } from "../../model/limits.js";
import { refuse } from "../../rules/refusal.js";
import { writeLine } from "../../rules/rule-line/write.js";
import { isItem, type Thing } from "../../rules/things.js";
import * as part from "../../ui/form-parts.js";
import { entriesOf, type Opening } from "../../ui/opening.js";
import { saveLineControl } from "./controls.js";
import { thingAt } from "./keeping.js";

interface Which {
  character: string;
  thing: string;
}

const lineField = (thing?: Thing): part.Field => ({
  id: "does",
  label: "What it does",
  hint: "Phrases with ; between. Or leave it empty, and pick from menus next.",
  placeholder: "damage 1d6 fire; give Burning",
  value: writeLine(thing?.does),
  longest: limits.ruleLine,
  optional: true,
});

export const lineForm = (character: Character, thing: Thing): Modal =>
  part.textModal(
    thing.name,
    saveLineControl.id({ character: character.id, thing: fingerprint(thing.name) }),
    lineField(thing),
  );

export const story = (value?: string): part.Part =>
  part.text({
    id: "text",
    label: "Text",
    hint: "Its story, or a rule for the table to play",
    value,
    longest: limits.abilityText,
    optional: true,
  });

const wording = (ability?: Ability): part.Part[] => [
  part.text(lineField(ability)),
  story(ability?.text),
  part.line({
    id: "kind",
    label: "Kind",
    placeholder: "Such as Talent or Spell",
    value: ability?.kind,
    longest: limits.name,
    optional: true,
  }),
];

const periodEntries = (words: string, chosen?: string): MenuEntry[] =>
  periods.map((value) => ({ value, label: `${words} ${value}`, chosen: value === chosen || undefined }));

export const newAbilityForm = (name?: string): NonNullable<Opening["form"]> => ({
  title: "New ability",
  parts: [
    part.line({ id: "name", label: "Name", value: name, longest: limits.name }),
    ...wording(),
    part.menu({
      id: "per",
      label: "How often",
      placeholder: "At will",
      entries: periodEntries("Once each"),
      optional: true,
    }),
  ],
});

export function abilityAt(ctx: Context, which: Which): Ability {
  requireSheetEdits(ctx);
  const [, thing] = thingAt(ctx, which);
  return isItem(thing) ? refuse(`${thing.name} is an item, and is under Gear.`) : thing;
}

export function editAbilityForm(ctx: Context, which: Which & { limits?: "limits" | undefined }): Opening {
  const ability = abilityAt(ctx, which);
  const { name, uses, per, range } = ability;
  const parts = which.limits
    ? [
        part.line({ id: "uses", label: "Uses", placeholder: "Without end", value: uses, optional: true }),
        part.menu({ id: "per", label: "They come back", entries: periodEntries("Each", per), optional: !per }),
        part.menu({ id: "range", label: "Range", entries: entriesOf(ranges, range), optional: !range }),
      ]
    : [part.line({ id: "rename", label: "Name", value: name, longest: limits.name }), ...wording(ability)];
  const cleared = { does: "none", text: "none", kind: "none", uses: 0 };
  return { given: { name, ...actingAs(which.character) }, form: { title: name, parts }, edits: true, cleared };
}
