/** What an encounter remembers of each combatant, so that the usual thing takes one tap. */
import { maySee, ONLOOKER, seeCharacter } from "../../../engine/audience.js";
import { newId } from "../../../engine/context.js";
import { nameOf } from "../../../engine/lines.js";
import { type Character, isFoe } from "../../../model/character.js";
import { type Action, ENVIRONMENT, type Encounter, placeOf } from "../../../model/encounter.js";
import { Refusal, refuse } from "../../../rules/refusal.js";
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
    try {
      if (actor) repeat(actor, last);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      skipped.add(error.message);
    }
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

/** The opponent who stands next after this one, in the order of joining, and round again. */
function opponentAfter(fight: Fight, actor: Character, id: string): Character | undefined {
  const turnOf = (one: string): number => fight.encounter.places.findIndex((place) => place.id === one);
  const opponents = ableIn(fight).filter((one) => isFoe(one) !== isFoe(actor) && maySee(one, ONLOOKER));
  return opponents.find((one) => turnOf(one.id) > turnOf(id)) ?? opponents[0];
}

/** Whom a repeated action is aimed at. It passes from a fallen mook to the next of its kind, and an NPC's to its next opponent. */
export function nextTarget(fight: Fight, last: Action): string | undefined {
  const { targetId, goal } = last;
  if (fight.encounter.goals.some((one) => one.name === goal && isFull(one)))
    refuse(`The goal ${goal} is already reached.`);
  if (targetId === undefined || targetId === ENVIRONMENT.id) return targetId;
  if (!isAimed(last.kind) && !last.use)
    return presentIn(fight).find((one) => one.id === targetId && maySee(one, fight.viewer))?.id;
  const open =
    last.kind === "heal" || last.use?.pass.some((one) => one.do === "heal") ? presentIn(fight) : ableIn(fight);
  const former = targetOf(fight.records, last);
  const actor = fight.records.characters.get(last.actorId);
  const fightsOn = last.kind !== "heal" && actor?.npc && (former ? isFoe(former) !== isFoe(actor) : !last.use);
  const next =
    open.find((one) => one.id === targetId && maySee(one, fight.viewer)) ??
    (former && nextOfKind(open, former)) ??
    (fightsOn ? opponentAfter(fight, actor, targetId) : undefined);
  const gone = former ? nameOf(seeCharacter(former, ONLOOKER)) : "The last target";
  return next?.id ?? refuse(`${gone} is out of the fight. Choose another target on the board.`);
}
