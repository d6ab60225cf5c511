/** Offering an adventure's ready-made heroes, and claiming one. */

import { type Context, Stale } from "../../engine/context.js";
import { requireCharacter } from "../../engine/lookup.js";
import type { Adventure, Hero, Scene } from "../../model/adventures.js";
import { type Character, whoIs } from "../../model/character.js";
import { exactly } from "../../model/names.js";
import type { Path } from "../../model/paths.js";
import { eachTrait } from "../../rules/by-trait.js";
import { freeName } from "../../rules/names.js";
import { attempted, refuse } from "../../rules/refusal.js";
import { setScore } from "../../rules/scores.js";
import { grantAbility } from "../abilities/keeping.js";
import { createCharacter } from "../characters/play.js";
import { fill } from "../items/play.js";
import { takePath } from "../paths/play.js";
import { contentsOf, requireAdventure } from "./finding.js";
import { type Fitted, fitHero, scoresInWords } from "./fitting.js";

export interface ReadyMade {
  scene: Scene;
  hero: Hero;
  /** In the words of the game in play. */
  scores: string;
  /** The character that it became. */
  claimed: Character | undefined;
}

export function heroesOf({ records, rules }: Context, adventure: Adventure): ReadyMade[] {
  return contentsOf(records, adventure).flatMap(({ id, appendix }) => {
    const scene = appendix === "hero" ? records.scenes.get(id) : undefined;
    if (!scene?.hero) return [];
    const { hero, characterId = "" } = scene;
    const scores = scoresInWords(hero.scores, rules.sheet);
    return { scene, hero, scores, claimed: records.characters.get(characterId) };
  });
}

/** All that a player may know of adventures: the heroes of the latest one whose heroes were offered. */
export function heroesOnOffer(ctx: Context): ReadyMade[] {
  const { records } = ctx;
  const adventure = records.adventures.get(records.adventureListings().find(({ offered }) => offered)?.id ?? "");
  return adventure ? heroesOf(ctx, adventure) : [];
}

export function offerHeroes(ctx: Context, adventureId: string): ReadyMade[] {
  const adventure = requireAdventure(ctx, adventureId);
  const heroes = heroesOf(ctx, adventure);
  if (heroes.every(({ claimed }) => claimed)) refuse("That adventure has no ready-made heroes left to claim.");
  adventure.offered = true;
  ctx.quietly(() => ctx.emit({ type: "heroes-offered" }));
  return heroes;
}

/** One each, so that a second tap takes nobody else's. */
export const heldAmong = ({ member }: Context, heroes: ReadyMade[]): Character | undefined =>
  heroes.find(({ claimed }) => claimed?.playerId === member.id && !claimed.retired)?.claimed;

/** What is written stands for what a Path would ask: the scores for its dice, and the abilities for its Powers and Talents. */
function settleChoices(path: Path, { items, abilities }: Fitted): void {
  path.due.boost = undefined;
  if (abilities.length > 0) Object.assign(path.due, { powers: 0, talents: 0 });
  if (items.length > 0) path.outfitted = true;
}

function equip(ctx: Context, character: Character, { hero, scene }: ReadyMade, fitted: Fitted): void {
  const { scores, path, items, abilities } = fitted;
  if (path && !character.path) takePath(ctx, character, path);
  if (character.path) settleChoices(character.path, fitted);
  character.raises = 0;
  for (const [trait, score] of eachTrait(scores)) setScore(character, trait, score, ctx.rules.sheet);
  Object.assign(character, { about: hero.about || undefined, nemesis: hero.nemesis });
  character.portrait = scene.picture ?? character.portrait;
  if (items.length > 0) fill(ctx, character, { items, skipped: [], inNames: [] });
  // A starter sheet that is taken over may have one of that name already.
  for (const ability of abilities) attempted(() => grantAbility(ctx, character, ability));
}

/** A Bond with a hero whom nobody plays is only a name, until someone does. */
function tieBonds(heroes: ReadyMade[], newcomer: ReadyMade): void {
  const named = heroes.map(({ scene, claimed }) => ({ name: scene.name, claimed }));
  for (const { hero, claimed } of heroes) {
    if (!claimed || !hero.bond) continue;
    const other = exactly(hero.bond, named)?.claimed;
    const isWaiting = other === newcomer.claimed && claimed.bond?.name === hero.bond && !claimed.bond.id;
    if (claimed === newcomer.claimed || isWaiting) claimed.bond = { name: other?.name ?? hero.bond, id: other?.id };
  }
}

/** The GM has offered it, so locked sheets allow it. Gives the heroes as they now stand. */
export function claimHero(ctx: Context, sceneId: string): ReadyMade[] {
  const { records } = ctx;
  const adventure = records.adventures.get(records.scenes.get(sceneId)?.adventureId ?? "");
  const heroes = adventure?.offered ? heroesOf(ctx, adventure) : [];
  const wanted = heroes.find(({ scene }) => scene.id === sceneId);
  if (!wanted) throw new Stale("That hero is no longer on offer.");
  if (wanted.claimed) refuse(`${wanted.scene.name} has been claimed. Choose another, or make your own from /sheet.`);
  const held = heldAmong(ctx, heroes);
  if (held) refuse(`You already play ${held.name}. To change your mind, /undo that first.`);
  const fitted = fitHero(ctx, wanted.hero);
  ctx.quietly(() => {
    wanted.claimed = createCharacter(ctx, { name: freeName(wanted.scene.name, records.cast()) });
    wanted.scene.characterId = wanted.claimed.id;
    equip(ctx, wanted.claimed, wanted, fitted);
  });
  tieBonds(heroes, wanted);
  const who = whoIs(requireCharacter(ctx, wanted.scene.characterId ?? ""));
  ctx.emit({ type: "hero-claimed", who, adapted: fitted.adapted || undefined });
  return heroes;
}
