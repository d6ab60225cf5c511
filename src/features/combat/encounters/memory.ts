/** What an encounter remembers of each combatant, so that the usual thing takes one tap. */
import { maySee, ONLOOKER, seeCharacter } from "../../../engine/audience.js";
import { newId } from "../../../engine/context.js";
import { nameOf } from "../../../engine/lines.js";
import { type Character, isFoe } from "../../../model/character.js";
import { type Action, ENVIRONMENT, type Encounter, placeOf } from "../../../model/encounter.js";
import { refuse } from "../../../rules/refusal.js";
import { isFull } from "../../../rules/tracks.js";
import { isAimed, targetOf } from "../rounds/actions.js";
import type { Blow } from "../strikes.js";
import { ableHeroesIn, ableIn, presentIn } from "./combatants.js";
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

/** The hero who stands next after this one, in the order of joining, and round again. */
function heroAfter(fight: Fight, id: string): Character | undefined {
  const turnOf = (one: string): number => fight.encounter.places.findIndex((place) => place.id === one);
  const heroes = ableHeroesIn(fight);
  return heroes.find((hero) => turnOf(hero.id) > turnOf(id)) ?? heroes[0];
}

/** Whom a repeated action is aimed at. It passes from a fallen mook to the next of its kind, and a foe's to the next hero. */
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
  const kind = former?.npc?.copyOf?.id;
  const actor = fight.records.characters.get(last.actorId);
  const isFoes = last.kind !== "heal" && !!actor && isFoe(actor);
  const next =
    open.find((one) => one.id === targetId && maySee(one, fight.viewer)) ??
    open.find((one) => kind && one.npc?.copyOf?.id === kind && maySee(one, ONLOOKER)) ??
    (isFoes && former && !isFoe(former) ? heroAfter(fight, targetId) : undefined);
  const gone = former ? nameOf(seeCharacter(former, ONLOOKER)) : "The last target";
  return next?.id ?? refuse(`${gone} is out of the fight. Choose another target on the board.`);
}
