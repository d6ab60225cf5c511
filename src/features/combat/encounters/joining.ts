/** Coming and going: players join, and a GM adds, reveals and removes NPCs. */
import { ensureActors, ensureTargets } from "../../../engine/actors.js";
import { GMS } from "../../../engine/audience.js";
import { type Context, newId } from "../../../engine/context.js";
import { requireFreeName } from "../../../engine/enrolment.js";
import { requireRoomOnSheets } from "../../../engine/limits.js";
import { bestiaryOf, findMany, isCopyOf, requireCharacter } from "../../../engine/lookup.js";
import { removeCharacter } from "../../../engine/prompts.js";
import { requireGm } from "../../../engine/rights.js";
import { type Character, newCharacter, whoIs } from "../../../model/character.js";
import type { InitiativeRoll } from "../../../model/combat.js";
import { declaredIn, placeOf } from "../../../model/encounter.js";
import { bytesOf, limits } from "../../../model/limits.js";
import { exactly } from "../../../model/names.js";
import { freeName, match } from "../../../rules/names.js";
import { refuse } from "../../../rules/refusal.js";
import { bandWith, rollInitiative } from "../initiative/order.js";
import { presentIn } from "./combatants.js";
import { type Fight, findFight } from "./finding.js";

function requireSeats(fight: Fight, count: number): void {
  if (count > 0 && presentIn(fight).length + count > limits.combatants)
    refuse(`An encounter can have ${limits.combatants} combatants. A GM can make room with /encounter remove.`);
}

/** Joining can roll initiative, so this comes before anyone joins. An NPC cannot join: it has to be added. */
export function requireRoomToJoin(fight: Fight, characters: Character[]): void {
  const absent = [...new Set(characters)].filter(({ id }) => !placeOf(fight.encounter, id));
  const npc = absent.find((character) => character.npc);
  if (npc) refuse(`${npc.name} is not in this encounter. A GM can bring it in with /encounter add.`);
  requireSeats(fight, absent.length);
}

/** Initiative is rolled once, on first joining, unless it is given or shared. Gives how it fell, if it was rolled now. */
export function seat(fight: Fight, character: Character, given?: number): InitiativeRoll | undefined {
  const { places, combat } = fight.encounter;
  const former = places.find(({ id }) => id === character.id);
  if (former) {
    former.left = false;
    return undefined;
  }
  const [twin] = bandWith(fight, character);
  const set = given ?? (twin && placeOf(fight.encounter, twin.id)?.initiative);
  const rolls = combat === "initiative" && set === undefined;
  const roll = rolls ? rollInitiative(fight, character) : undefined;
  places.push({ id: character.id, initiative: set ?? roll?.total, left: false, aid: "unspent" });
  return roll;
}

/** A player's character who acts or is acted on joins by that. */
export function involve(fight: Fight, ...characters: Character[]): void {
  requireRoomToJoin(fight, characters);
  for (const character of characters) {
    if (placeOf(fight.encounter, character.id)) continue;
    const initiative = seat(fight, character);
    fight.emit({ type: "joined", who: whoIs(character), initiative });
  }
}

export function join(fight: Fight, as?: string): void {
  const named = ensureActors(fight, as);
  if (named.every(({ id }) => placeOf(fight.encounter, id)))
    refuse(`${named.length > 1 ? "They are" : `${named[0]?.name} is`} already in this encounter.`);
  involve(fight, ...named);
}

interface FoeOptions {
  npc: string;
  count?: number | undefined;
  hidden?: boolean | undefined;
  pool?: number | undefined;
  health?: number | undefined;
}

/** With a pool only a whole name means an entry, so that a new Rat is not taken for the Rat King. Nothing is stored. */
function findFoe(fight: Fight, { npc: name, pool, health }: FoeOptions): Character {
  const bestiary = bestiaryOf(fight);
  const listed = pool === undefined ? match(name, bestiary) : exactly(name, bestiary);
  if (!listed && pool === undefined)
    refuse(`There is no NPC called “${name}”. Give a pool to add it as a one-off foe, or make it with /npc create.`);
  const entry = listed ? requireCharacter(fight, listed.id) : madeUp(fight, name);
  return newCharacter({
    ...entry,
    npc: { ...entry.npc, pool: pool ?? entry.npc?.pool, health: health ?? entry.npc?.health },
  });
}

/** More of a one-off foe that is already here are copies of the same, and share its saved rolls. */
function madeUp(fight: Fight, name: string): Character {
  requireFreeName(fight, name, { npc: true });
  const kin = presentIn(fight).find((one) => isCopyOf(one, name));
  return newCharacter({ id: newId(), name, ...kin?.npc?.copyOf, npc: {}, savedRolls: kin?.savedRolls });
}

/** Each is a copy of the bestiary's entry, which the fight leaves untouched. Several are numbered. */
export function addNpcs(ctx: Context, options: FoeOptions): void {
  requireGm(ctx, "add NPCs");
  const fight = findFight(ctx);
  const entry = findFoe(fight, options);
  const { count = 1, hidden = entry.npc?.hidden ?? false } = options;
  requireSeats(fight, count);
  requireRoomOnSheets(fight.records, bytesOf(entry) * count);
  const added = Array.from({ length: count }, () => {
    const present = presentIn(fight);
    const numbered = count > 1 || present.some(({ npc }) => npc?.copyOf?.id === entry.id);
    const first = present.some(({ name }) => name === entry.name) ? 2 : 1;
    const name = freeName(entry.name, [...present, ...fight.records.cast()], numbered ? first : undefined);
    const npc = { ...entry.npc, hidden, copyOf: { id: entry.id, name: entry.name } };
    const copy = fight.records.characters.put(newCharacter({ ...entry, id: newId(), name, npc, damage: {} }));
    return { who: whoIs(copy), initiative: seat(fight, copy) };
  });
  fight.emit({ type: "npcs-added", npcs: added.map(({ who }) => who), hidden }, hidden ? GMS : fight.audience);
  // Discord shows a command's options to anyone who clicks its reply, so typed numbers make that reply private.
  if (entry.npc && (options.pool ?? options.health) !== undefined)
    fight.emit({ type: "foe-set", name: entry.name, pool: entry.npc.pool, health: entry.npc.health }, GMS);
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

/** A player may take their own character out. */
export function remove(ctx: Context, options: { target?: string | undefined }): void {
  const fight = findFight(ctx);
  for (const character of ensureTargets(fight, options)) {
    const place = placeOf(fight.encounter, character.id) ?? refuse(`${character.name} is not in this encounter.`);
    requireNoDiceInTheAir(fight, character);
    fight.emit({ type: "left", who: whoIs(character) }, fight.audienceAbout(character));
    place.left = true;
    if (character.npc) removeCharacter(fight, character);
  }
}
