/** A GM adds NPCs to an encounter, as foes or allies, and reveals them. */

import { GMS } from "../../../engine/audience.js";
import { type Context, newId } from "../../../engine/context.js";
import { requireFreeName } from "../../../engine/enrolment.js";
import { requireRoomOnSheets } from "../../../engine/limits.js";
import { bestiaryOf, findMany, isCopyOf, requireCharacter } from "../../../engine/lookup.js";
import { requireGm } from "../../../engine/rights.js";
import { type Character, type Danger, isFoe, newCharacter, whoIs } from "../../../model/character.js";
import { placeOf } from "../../../model/encounter.js";
import { bytesOf } from "../../../model/limits.js";
import { exactly } from "../../../model/names.js";
import { numbersFor, usualNumbers } from "../../../rules/danger.js";
import { isDown } from "../../../rules/health.js";
import { freeName, match } from "../../../rules/names.js";
import { refuse } from "../../../rules/refusal.js";
import { presentIn } from "./combatants.js";
import { type Fight, findFight } from "./finding.js";
import { requireSeats, seat } from "./joining.js";

interface NpcOptions {
  npc: string;
  count?: number | undefined;
  hidden?: boolean | undefined;
  pool?: number | undefined;
  health?: number | undefined;
  danger?: Danger | undefined;
  side?: "foe" | "ally" | undefined;
  /** The member who runs it, which makes it an ally. */
  player?: string | undefined;
}

/** With numbers only a whole name means an entry, so that a new Rat is not taken for the Rat King. Nothing is stored. */
function findEntry(fight: Fight, { npc: name, pool, health, danger }: NpcOptions): Character {
  const bestiary = bestiaryOf(fight);
  const hasNumbers = (pool ?? danger) !== undefined;
  const listed = hasNumbers ? exactly(name, bestiary) : match(name, bestiary);
  if (!listed && !hasNumbers)
    refuse(
      `There is no NPC called “${name}”. Give a pool or a danger to add it as a one-off foe, or make it with /npc create.`,
    );
  const entry = listed ? requireCharacter(fight, listed.id) : madeUp(fight, name);
  const rules = { ...fight.rules, combat: fight.encounter.combat };
  const numbers = danger && numbersFor(danger, entry, rules);
  const npc = { ...entry.npc, ...numbers?.npc };
  return newCharacter({ ...entry, ...numbers, npc: { ...npc, pool: pool ?? npc.pool, health: health ?? npc.health } });
}

export function requireAtLarge({ records, rules }: Context, unique: Character, count: number): void {
  const { id, name } = unique;
  if (count > 1) refuse(`There is only one ${name}. Add one, or untick Unique under its Nature, in /npc list.`);
  if (records.copiesOf(id).length > 0)
    refuse(`There is only one ${name}, who is already in an encounter. /encounter remove takes them out of it.`);
  if (isDown(unique, rules)) refuse(`${name} is still down from an earlier fight. /heal or /gm rest brings them back.`);
}

/** More of a one-off foe that is already here are copies of the same, with its gear, abilities and saved rolls. */
function madeUp(fight: Fight, name: string): Character {
  requireFreeName(fight, name, { npc: true });
  const kin = presentIn(fight).find((one) => isCopyOf(one, name));
  const { savedRolls, items, abilities } = kin ?? {};
  return newCharacter({
    id: newId(),
    name,
    ...kin?.npc?.copyOf,
    npc: usualNumbers(fight.rules),
    savedRolls,
    items,
    abilities,
  });
}

/** Each is a copy of the bestiary's entry, and several are numbered. Only a unique one brings its wounds and spent uses. */
export function addNpcs(ctx: Context, options: NpcOptions): void {
  requireGm(ctx, "add NPCs");
  const fight = findFight(ctx);
  const entry = findEntry(fight, options);
  const { player: lentTo, count = 1, hidden = !lentTo && !!entry.npc?.hidden } = options;
  const isAlly = options.side ? options.side === "ally" : !!lentTo || !isFoe(entry);
  if (lentTo && (hidden || !isAlly))
    refuse(
      "A player can run only an ally that is in sight. Leave out side and hidden.",
      "A player can run only an ally that is in sight. Make it one, or pick no player.",
    );
  if (entry.npc?.unique) requireAtLarge(fight, entry, count);
  const fresh = { damage: {}, abilities: entry.abilities.map((one) => ({ ...one, used: undefined })) };
  const terms = { side: isAlly ? "heroes" : undefined, lentTo, ...(!entry.npc?.unique && fresh) } as const;
  requireSeats(fight, count);
  requireRoomOnSheets(fight.records, bytesOf(entry) * count);
  if (entry.npc?.unique && !hidden)
    fight.encounter.gone = fight.encounter.gone.filter(({ name }) => name !== entry.name);
  const added = Array.from({ length: count }, () => {
    const present = presentIn(fight);
    const numbered = count > 1 || present.some(({ npc }) => npc?.copyOf?.id === entry.id);
    const first = present.some(({ name }) => name === entry.name) ? 2 : 1;
    const name = freeName(entry.name, [...present, ...fight.records.cast()], numbered ? first : undefined);
    const npc = { ...entry.npc, hidden, copyOf: { id: entry.id, name: entry.name } };
    const copy = fight.records.characters.put(newCharacter({ ...entry, ...terms, id: newId(), name, npc }));
    return { who: whoIs(copy), initiative: seat(fight, copy) };
  });
  const runBy = lentTo === undefined ? undefined : ({ is: "member", id: lentTo } as const);
  fight.emit({ type: "npcs-added", npcs: added.map(({ who }) => who), hidden, runBy }, hidden ? GMS : fight.audience);
  // Discord shows a command's options to anyone who clicks its reply, so typed numbers make that reply private.
  if (entry.npc && (options.pool ?? options.health ?? options.danger) !== undefined) {
    const { pool, health, actions } = entry.npc;
    fight.emit({ type: "foe-set", name: entry.name, pool, health, actions, key: entry.keyTraits }, GMS);
  }
  for (const { who, initiative } of added)
    if (initiative) fight.emit({ type: "initiative-rolled", who, initiative }, GMS);
}

/** With nobody named, all that are hidden. Only a public encounter reveals the bestiary's entry as well. */
export function reveal(fight: Fight, which: { npc?: string | undefined; id?: string }): void {
  requireGm(fight, "reveal an NPC");
  const { encounter, records } = fight;
  const named = which.npc === undefined ? presentIn(fight) : findMany(fight, which.npc);
  const chosen = which.id === undefined ? named : [requireCharacter(fight, which.id)];
  const hidden = chosen.filter(({ id, npc }) => npc?.hidden && placeOf(encounter, id));
  if (hidden.length === 0) refuse("Nobody like that is hidden in this encounter.");
  for (const { npc } of hidden) {
    const entry = npc?.copyOf && !encounter.private ? records.characters.get(npc.copyOf.id) : undefined;
    for (const one of [npc, entry?.npc]) if (one) one.hidden = false;
  }
  fight.emit({ type: "revealed", npcs: hidden.map(whoIs) });
}
