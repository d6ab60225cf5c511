/** The guide's forms, and the one that gives a listed Talent or Power. */

import { actingAs, previewNamed } from "../../engine/actors.js";
import type { Context } from "../../engine/context.js";
import { fingerprint } from "../../engine/controls.js";
import { mayEditSheets, requireSheetEdits } from "../../engine/rights.js";
import type { Modal } from "../../kit/message.js";
import type { Ability } from "../../model/abilities.js";
import type { Character } from "../../model/character.js";
import { limits } from "../../model/limits.js";
import type { Kind } from "../../rules/paths.js";
import { kinds } from "../../rules/paths.js";
import { writeLine } from "../../rules/rule-line/write.js";
import { type Field, menu, textModal } from "../../ui/form-parts.js";
import type { Opening } from "../../ui/opening.js";
import { saveOutfitControl, saveOwnControl, saveUpgradeControl } from "./controls.js";
import { turnOf } from "./play.js";
import { examplesFor, STARTING_WEAPONS } from "./rule.js";

const textField = (value?: string): Field => ({
  id: "text",
  label: "Text",
  hint: "Its story, or a rule for the table to play",
  longest: limits.abilityText,
  optional: true,
  value,
});

const doesField = (placeholder: string, value?: string): Field => ({
  id: "does",
  label: "What it does",
  hint: "A rule line, with ; between phrases. /help topic:abilities lists them.",
  longest: limits.ruleLine,
  optional: true,
  placeholder,
  value,
});

const oneLine = { short: true, longest: limits.name };

const limitField = (value?: string): Field => ({
  id: "limit",
  label: "How often",
  hint: "Such as 1 per encounter. Leave it empty for no limit.",
  optional: true,
  value,
  ...oneLine,
});

export function ownForm(ctx: Context, character: Character, kind: Kind): Modal {
  const range = { id: "range", label: "Range", hint: "Self, Close, Near or Far", value: "Near", ...oneLine };
  return textModal(
    `New ${kind}`,
    saveOwnControl.id({ ...turnOf(character), kind }),
    { id: "name", label: "Name", hint: "What it is called", ...oneLine },
    textField(),
    ...(mayEditSheets(ctx) ? [doesField(kind === "Power" ? "attack Power; may impose Frozen" : "+2 Charm")] : []),
    kind === "Power" ? range : limitField(),
  );
}

export function upgradeForm(character: Character, { name, text, does, uses, per }: Ability): Modal {
  return textModal(
    `Upgrade ${name}`,
    saveUpgradeControl.id({ ...turnOf(character), talent: fingerprint(name) }),
    textField(text),
    doesField("+2 Charm", writeLine(does) || undefined),
    limitField(uses === undefined ? undefined : `${uses}${per ? ` per ${per}` : ""}`),
  );
}

export function outfitForm(character: Character, armor: number): Modal {
  return textModal(
    `${character.name}: gear`,
    saveOutfitControl.id({ ...turnOf(character), armor }),
    {
      id: "treasured",
      label: "Treasured Possession",
      hint: "One thing that matters to you. It adds 2 dice to a roll that it helps.",
      placeholder: "Mother's compass",
      ...oneLine,
    },
    {
      id: "weapons",
      label: "Weapons",
      hint: `Up to ${STARTING_WEAPONS}, one a line. Add close, near or far to an unusual one.`,
      placeholder: "Sword\nShort bow\nSpark glove, near",
      optional: true,
    },
    {
      id: "items",
      label: "Common Items",
      hint: "One a line. Each adds 1 die to a roll that it helps.",
      placeholder: "Rope\nLantern",
      optional: true,
    },
  );
}

/** Outside a level, one of the game's own Talents or Powers. */
export function listedForm(ctx: Context, { character }: { character?: string | undefined }): Opening {
  requireSheetEdits(ctx);
  const owner = previewNamed(ctx, character);
  const entries = kinds.flatMap((kind) =>
    examplesFor(owner, kind).map(({ name, text }) => ({ value: name, label: name, detail: `${kind}. ${text ?? ""}` })),
  );
  return {
    given: actingAs(character),
    form: { title: "A Talent or a Power", parts: [menu({ id: "name", label: "Which", entries })] },
  };
}
