/** What an encounter remembers of each combatant, so that the usual thing takes one tap. */

import { maySee, ONLOOKER, seeCharacter } from "../../../engine/audience.js";
import { newId } from "../../../engine/context.js";
import { nameOf } from "../../../engine/lines.js";
import { type Character, isFoe } from "../../../model/character.js";
import { type Action, ENVIRONMENT, type Encounter, placeOf } from "../../../model/encounter.js";
import { attempted, refuse } from "../../../rules/refusal.js";
import { isFull } from "../../../rules/tracks.js";
import { type Actor, isAimed, targetOf } from "../rounds/actions.js";
import type { Blow } from "../strikes.js";
import { ableIn, presentIn } from "./combatants.js";
import type { Fight, Initiative } from "./finding.js";

export function rememberWeapon(encounter: Encounter, { actorId, attempt, strike }: Action): void {
  const place = placeOf(encounter, actorId);
  if (place && strike && attempt?.gear && !strike.rider?.via)
    place.weapon = { gear: attempt.gear, trait: attempt.trait, ranged: strike.ranged };
}

/** Keeps each attacker's blows for Again. */
export function rememberBlows({ encounter }: Initiative, blows: Blow[]): void {
  for (const place of encounter.places) {
    const own = blows.filter(({ attacker }) => attacker.id === place.id);
    if (own.length === 0) continue;
    encounter.lastActions = encounter.lastActions.filter(({ actorId }) => actorId !== place.id);
    for (const { target, others, aim } of own) {
      const otherIds = others?.length ? others.map(({ id }) => id) : undefined;
      const action: Action = { id: newId(), actorId: place.id, kind: "attack", targetId: target.id, otherIds, ...aim };
      encounter.lastActions.push(action);
      rememberWeapon(encounter, action);
    }
    if (encounter.turn.includes(place.id)) place.attackedAt = encounter.revision;
  }
}

/** Tries what each of these actors last did. Gives the refusals, which skip that action alone. */
export function repeatEach<One extends Actor>(
  { lastActions }: Encounter,
  actors: One[],
  repeat: (actor: One, last: Action) => void,
): string[] {
  const skipped = new Set<string>();
  for (const last of lastActions) {
    const actor = actors.find(({ id }) => id === last.actorId);
    const why = actor && attempted(() => repeat(actor, last)).why;
    if (why) skipped.add(why);
  }
  return [...skipped];
}

/** The next of an NPC's kind that stands in sight on its side. */
function nextOfKind(standing: Character[], former: Character): Character | undefined {
  const kind = former.npc?.copyOf?.id;
  return standing.find(
    (one) => kind && one.npc?.copyOf?.id === kind && isFoe(one) === isFoe(former) && maySee(one, ONLOOKER),
  );
}

/** An NPC that has left is forgotten, so what was last aimed at it passes on now. */
export function passAimOn(fight: Fight, leaver: Character): void {
  const next = nextOfKind(ableIn(fight), leaver);
  for (const last of fight.encounter.lastActions)
    if (next && last.targetId === leaver.id && isAimed(last.kind)) last.targetId = next.id;
}

const opponentsOf = (fight: Fight, actor: Character): Character[] =>
  ableIn(fight).filter((one) => isFoe(one) !== isFoe(actor) && maySee(one, ONLOOKER));

/** The opponent who stands next after this one, in the order of joining, and round again. */
function opponentAfter(fight: Fight, actor: Character, id: string | undefined): Character | undefined {
  const turnOf = (one: string | undefined): number => fight.encounter.places.findIndex((place) => place.id === one);
  const opponents = opponentsOf(fight, actor);
  return opponents.find((one) => turnOf(one.id) > turnOf(id)) ?? opponents[0];
}

/** Those whom it can be aimed at. Healing reaches the fallen too. */
function reachOf(fight: Fight, { kind, use }: Action): Character[] {
  const heals = kind === "heal" || use?.pass.some((one) => one.do === "heal");
  return (heals ? presentIn(fight) : ableIn(fight)).filter((one) => maySee(one, fight.viewer));
}

/** An aim passes from a fallen mook to the next of its kind, and an NPC's to its next opponent. */
function nextTarget(fight: Fight, last: Action): Character | undefined {
  const [open, former] = [reachOf(fight, last), targetOf(fight.records, last)];
  const actor = fight.records.characters.get(last.actorId);
  const fightsOn = last.kind !== "heal" && actor?.npc && (former ? isFoe(former) !== isFoe(actor) : !last.use);
  return (
    open.find(({ id }) => id === last.targetId) ??
    (former && nextOfKind(open, former)) ??
    (fightsOn ? opponentAfter(fight, actor, last.targetId) : undefined)
  );
}

function outOfTheFight({ records }: Fight, last: Action): string {
  const former = targetOf(records, last);
  return `${former ? nameOf(seeCharacter(former, ONLOOKER)) : "The last target"} is out of the fight.`;
}

/** Whom a repeated action is aimed at now. */
export function aimedAgain(fight: Fight, last: Action): Pick<Action, "targetId" | "otherIds"> {
  const { targetId, goal } = last;
  if (fight.encounter.goals.some((one) => one.name === goal && isFull(one)))
    refuse(`The goal ${goal} is already reached.`);
  if (targetId === undefined || targetId === ENVIRONMENT.id) return { targetId };
  if (!isAimed(last.kind) && !last.use)
    return { targetId: presentIn(fight).find((one) => one.id === targetId && maySee(one, fight.viewer))?.id };
  const next = nextTarget(fight, last) ?? refuse(`${outOfTheFight(fight, last)} Choose another target on the board.`);
  const otherIds = last.otherIds?.filter((id) => id !== next.id && reachOf(fight, last).some((one) => one.id === id));
  return { targetId: next.id, otherIds: otherIds?.length ? otherIds : undefined };
}

/** Attacks and thwarts that cannot be repeated until the member says at whom. */
export interface LostAim {
  actions: Action[];
  why: string;
  opponents: Character[];
}

/** Of one actor's side, and only while it has an opponent left to pick. */
export function lostAimOf(fight: Fight, actors: Actor[]): LostAim | undefined {
  const lost = fight.encounter.lastActions.flatMap((last) => {
    const actor = ableIn(fight).find((one) => one.id === last.actorId && actors.includes(one));
    const isHostile = (last.kind === "attack" || last.kind === "thwart") && last.targetId !== ENVIRONMENT.id;
    return actor && isHostile && !nextTarget(fight, last) ? { actor, last } : [];
  });
  const [first] = lost;
  const opponents = first ? opponentsOf(fight, first.actor) : [];
  if (!first || opponents.length === 0) return undefined;
  const actions = lost.flatMap(({ actor, last }) => (isFoe(actor) === isFoe(first.actor) ? last : []));
  return { actions, why: outOfTheFight(fight, first.last), opponents };
}

export function aimAnew({ actions, opponents }: LostAim, targetId: string): void {
  if (!opponents.some(({ id }) => id === targetId)) refuse("That target is down or gone.");
  for (const last of actions) last.targetId = targetId;
}
