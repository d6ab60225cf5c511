/** Leaving an encounter, and what an NPC leaves behind. */

import { ensureTargets } from "../../../engine/actors.js";
import { GMS } from "../../../engine/audience.js";
import type { Context } from "../../../engine/context.js";
import { ableAmong } from "../../../engine/lookup.js";
import { removeCharacter } from "../../../engine/prompts.js";
import { type Character, isFoe, whoIs } from "../../../model/character.js";
import { declaredIn, type Fate, placeOf } from "../../../model/encounter.js";
import { bytesOf, limits } from "../../../model/limits.js";
import { sameData } from "../../../rules/equality.js";
import { isDown } from "../../../rules/health.js";
import { refuse } from "../../../rules/refusal.js";
import { type Fight, findFight } from "./finding.js";
import { passAimOn } from "./memory.js";

/** Leaving drops what was rolled by or against a character, so coming back would be a free re-roll. */
export function requireNoDiceInTheAir({ isGm, records }: Context, { id, name }: Character): void {
  if (isGm) return;
  const rolled = records
    .runningEncounters()
    .flatMap(declaredIn)
    .some(({ actorId, targetId, successes }) => successes !== undefined && [actorId, targetId].includes(id));
  if (rolled || records.promptsOfKind("defence", id).length > 0)
    refuse(`Dice have fallen for or against ${name}. Wait until that is settled, or ask a GM.`);
}

/** A player may take their own character out. Of several who are given a fate, the fallen stay where they are. */
export function remove(ctx: Context, { target, fate }: { target?: string | undefined; fate?: Fate | undefined }): void {
  const fight = findFight(ctx);
  const { encounter } = fight;
  const named = ensureTargets(fight, { target });
  for (const character of fate ? ableAmong(fight, named) : named) {
    const { id, name, npc } = character;
    const place = placeOf(encounter, id) ?? refuse(`${name} is not in this encounter.`);
    if (fate && isDown(character, fight.rules))
      refuse(`${name} is down, and cannot have ${fate}.  Take them out with no fate.`);
    requireNoDiceInTheAir(fight, character);
    fight.emit({ type: "left", who: whoIs(character), fate }, fight.audienceAbout(character));
    place.left = true;
    if (!npc) continue;
    if (fate && isFoe(character) && !npc.hidden)
      encounter.gone = [...encounter.gone, { name, fate }].slice(-limits.combatants);
    passAimOn(fight, character);
    dismiss(fight, character);
  }
}

/** Removes an NPC's copy. A unique one's entry takes on all that has happened to it. */
export function dismiss(fight: Fight, copy: Character): void {
  const { id: _, name, npc, side, lentTo, ...state } = copy;
  const entry = npc?.copyOf && fight.records.characters.get(npc.copyOf.id);
  const unique = entry?.npc?.unique ? Object.assign(entry, state) : undefined;
  for (const ability of unique?.abilities ?? [])
    if (ability.per === "round" || ability.per === "encounter") ability.used = undefined;
  if (isDown(copy, fight.rules)) {
    if (!unique) dropGear(fight, copy);
    else if (isFoe(copy)) fight.encounter.loot.from = [...new Set([...fight.encounter.loot.from, unique.id])];
  }
  removeCharacter(fight, copy);
}

/** No limit may keep a fight from ending, so what finds no room is lost, and the GM is told. */
function dropGear(fight: Fight, fallen: Character): void {
  const { items } = fight.encounter.loot;
  let [bytes, lost] = [bytesOf(items), false];
  for (const item of fallen.items) {
    const pile = items.find((one) => one.name === item.name && sameData(one, { ...item, quantity: one.quantity }));
    if (pile && !item.used && pile.quantity + item.quantity <= limits.quantity) pile.quantity += item.quantity;
    else if (items.length >= limits.stash || bytes + bytesOf(item) > limits.lootBytes) lost = true;
    else {
      items.push({ ...item });
      bytes += bytesOf(item);
    }
  }
  if (lost) fight.emit({ type: "loot-lost", who: whoIs(fallen) }, GMS);
}
