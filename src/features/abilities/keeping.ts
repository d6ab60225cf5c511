/** Adding, changing and deleting abilities, and setting what an item does. */

import { type Acting, requireControlled } from "../../engine/actors.js";
import type { Context } from "../../engine/context.js";
import { fingerprint } from "../../engine/controls.js";
import { mayEditSheets, requireGm, requireSheetEdits } from "../../engine/rights.js";
import { readRuleLine } from "../../engine/rule-lines.js";
import type { Ability } from "../../model/abilities.js";
import { type Character, whoIs } from "../../model/character.js";
import { isLasting, type Phrase } from "../../model/effects.js";
import { limits } from "../../model/limits.js";
import { exactly, sameName } from "../../model/names.js";
import { choose } from "../../rules/names.js";
import { kinds, MOST_OF_KIND, roomFor } from "../../rules/paths.js";
import { refuse } from "../../rules/refusal.js";
import { isItem, type Thing, thingsOf } from "../../rules/things.js";
import { ensureSavers, sharersOf } from "../saved-rolls/play.js";
import { renameSavedGear } from "../saved-rolls/rule.js";

/** As they are typed. What is left out stays as it is, and an empty `does`, `text` or `kind` clears it. */
export interface AbilityDetails extends Pick<Ability, "name" | "text" | "uses" | "per" | "range" | "kind"> {
  does?: string;
}

/** An NPC with no limit on a special is never asked to name it in `gear`, so its dice always count. */
export function asSpecial(does: Phrase[], uses: number | undefined): Phrase[] | undefined {
  const isInnate = uses === undefined && does.every(isLasting);
  return does.length > 0
    ? does.map((one) => (isInnate && one.do === "dice" ? { ...one, always: true } : one))
    : undefined;
}

function lineFor(ctx: Context, { npc }: Character, typed: string, uses: number | undefined): Phrase[] | undefined {
  const does = readRuleLine(ctx, typed, "ability", !!npc);
  return npc || does.length === 0 ? asSpecial(does, uses) : does;
}

function described(ctx: Context, character: Character, former: Partial<Ability>, details: AbilityDetails): Ability {
  const { does, text = former.text, per = former.per, range = former.range, kind = former.kind } = details;
  const uses = details.uses === 0 ? undefined : (details.uses ?? former.uses ?? (per && 1));
  return {
    name: details.name,
    text: text || undefined,
    does: does === undefined ? former.does : lineFor(ctx, character, does, uses),
    uses,
    per: uses === undefined ? undefined : per,
    range,
    kind: kind || undefined,
  };
}

function requireRoomForKind(character: Character, ability: Ability, was: Ability | undefined): void {
  const kind = kinds.find((one) => sameName(one, ability.kind ?? "") && !sameName(one, was?.kind ?? ""));
  if (kind && roomFor(character, kind) === 0)
    refuse(`${character.name} has ${MOST_OF_KIND[kind]} ${kind}s, the most there can be. /ability delete makes room.`);
}

/** Each copy of an NPC counts its own uses. Giving `uses` again fills them. */
function keep(ctx: Context, character: Character, ability: Ability, former: string, refill: boolean): void {
  if (character.npc) requireGm(ctx, "change what an NPC can do");
  const was = exactly(former, character.abilities);
  const taken = exactly(ability.name, thingsOf(character));
  if (taken && taken !== was)
    refuse(
      `${character.name} already has ${isItem(taken) ? "an item" : "an ability"} called ${taken.name}. Choose another name${isItem(taken) ? "" : ", or use /ability edit"}.`,
    );
  if (!was && character.abilities.length >= limits.abilities)
    refuse(`${character.name} has ${limits.abilities} abilities, the most there can be. /ability delete makes room.`);
  if (!character.npc && ctx.rules.paths === "on") requireRoomForKind(character, ability, was);
  for (const sharer of sharersOf(ctx, character)) {
    const old = exactly(former, sharer.abilities);
    const own = { ...structuredClone(ability), used: refill ? undefined : old?.used };
    sharer.abilities = old ? sharer.abilities.map((one) => (one === old ? own : one)) : [...sharer.abilities, own];
    sharer.starter = false;
    if (old) renameSavedGear(sharer, old.name, own.name);
  }
  const note = ability.text === was?.text ? undefined : ability.text;
  ctx.emit(
    { type: "ability-saved", who: whoIs(character), ability, former: was?.name, note },
    ctx.audienceForNumbers(character),
  );
}

export function addAbility(ctx: Context, characters: Character[], details: AbilityDetails): void {
  requireSheetEdits(ctx);
  for (const character of characters) keep(ctx, character, described(ctx, character, {}, details), "", true);
}

/** For one that the rules give, which locked sheets allow. */
export function grantAbility(ctx: Context, character: Character, ability: Ability): void {
  keep(ctx, character, ability, "", true);
}

export function findAbility({ name, abilities }: Character, typed: string): Ability {
  return abilities.length > 0
    ? choose(typed, abilities, "ability")
    : refuse(`${name} has no abilities. /ability add makes one.`);
}

/** The ability or the item that a control names. */
export function thingAt(ctx: Context, ref: { character: string; thing: string }): [Character, Thing] {
  const character = requireControlled(ctx, ref.character);
  const thing = thingsOf(character).find((one) => fingerprint(one.name) === ref.thing);
  return [character, thing ?? refuse(`${character.name} no longer has that.`)];
}

export const mayChangeThings = (ctx: Context, { npc }: Character): boolean => (npc ? ctx.isGm : mayEditSheets(ctx));

export function editAbility(
  ctx: Context,
  character: Character,
  former: Ability,
  details: Partial<AbilityDetails>,
): void {
  requireSheetEdits(ctx);
  const ability = described(ctx, character, former, { ...details, name: details.name ?? former.name });
  keep(ctx, character, ability, former.name, details.uses !== undefined);
}

export function deleteAbility(ctx: Context, { name: typed, as }: Acting & { name: string }): void {
  requireSheetEdits(ctx);
  for (const character of ensureSavers(ctx, as)) {
    const { name } = findAbility(character, typed);
    for (const sharer of sharersOf(ctx, character))
      sharer.abilities = sharer.abilities.filter((one) => one.name !== name);
    ctx.emit({ type: "ability-deleted", who: whoIs(character), name }, ctx.audienceForNumbers(character));
  }
}

export function setLine(ctx: Context, character: Character, thing: Thing, typed: string): void {
  if (!isItem(thing)) {
    editAbility(ctx, character, thing, { does: typed });
    return;
  }
  requireSheetEdits(ctx);
  if (character.npc) requireGm(ctx, "change what an NPC carries");
  const does = readRuleLine(ctx, typed, "item");
  thing.does = does.length > 0 ? does : undefined;
  ctx.emit({ type: "item-rule-set", who: whoIs(character), name: thing.name, does }, ctx.audienceForNumbers(character));
}
