/** Finding adventures and their scenes. All of it is for GMs, and a player is refused before anything is looked up. */

import { type Context, Stale } from "../../engine/context.js";
import { requireGm } from "../../engine/rights.js";
import type { Adventure, Scene } from "../../model/adventures.js";
import { choose, match } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import type { AdventureListing, Records } from "../../store/records.js";
import type { SceneListing } from "../../store/scenes.js";

export type { SceneListing };

export interface Place {
  adventure: Adventure;
  scene: Scene;
}

export const requireAuthor = (ctx: Context): void => requireGm(ctx, "run an adventure");

/** The running one first. */
export function adventuresOf(ctx: Context): AdventureListing[] {
  requireAuthor(ctx);
  return ctx.records.adventureListings();
}

export function requireAdventure(ctx: Context, id: string): Adventure {
  requireAuthor(ctx);
  const adventure = ctx.records.adventures.get(id);
  if (!adventure) throw new Stale("That adventure has been deleted.");
  return adventure;
}

export function findAdventure(ctx: Context, typed: string): Adventure {
  const all = adventuresOf(ctx);
  if (all.length === 0) refuse("This campaign has no adventures yet. /scene adds one.");
  return requireAdventure(ctx, choose(typed, all, "adventure").id);
}

export function requirePlace(ctx: Context, sceneId: string): Place {
  requireAuthor(ctx);
  const scene = ctx.records.scenes.get(sceneId);
  if (!scene) throw new Stale("That scene has been deleted.");
  return { scene, adventure: requireAdventure(ctx, scene.adventureId) };
}

/** Its scenes and appendices, as the file has them. */
export function contentsOf(records: Records, { id, order }: Adventure): SceneListing[] {
  const listings = new Map(records.scenes.listings(id).map((one) => [one.id, one]));
  return order.flatMap((sceneId) => listings.get(sceneId) ?? []);
}

export const scenesAmong = (contents: SceneListing[]): SceneListing[] => contents.filter(({ appendix }) => !appendix);

/** All that can be opened: the scenes, and then the appendices that have text. */
export const scenesFirst = (contents: SceneListing[]): SceneListing[] => [
  ...scenesAmong(contents),
  ...contents.filter(({ appendix }) => appendix && appendix !== "heading"),
];

/** The scene that play has reached, which is at first the first. */
export function reachedIn({ at }: Adventure, contents: SceneListing[]): SceneListing | undefined {
  return contents.find(({ id }) => id === at) ?? scenesFirst(contents)[0];
}

export const reachedSceneOf = ({ records }: Context, adventure: Adventure): SceneListing | undefined =>
  reachedIn(adventure, contentsOf(records, adventure));

/** Gives nothing to a player. */
export function runningScene(ctx: Context): { id: string; name: string; adventure: string } | undefined {
  const [running] = ctx.isGm ? adventuresOf(ctx) : [];
  const adventure = running && requireAdventure(ctx, running.id);
  const scene = adventure && reachedSceneOf(ctx, adventure);
  return scene && { id: scene.id, name: scene.name, adventure: adventure.name };
}

/** The running one's first. */
export const scenesByAdventure = (ctx: Context): SceneListing[][] =>
  adventuresOf(ctx).map(({ id }) => scenesFirst(contentsOf(ctx.records, requireAdventure(ctx, id))));

/** Gives its id. An adventure's name stands for the scene that it has reached. */
export function findScene(ctx: Context, typed: string): string {
  const all = scenesByAdventure(ctx);
  for (const reach of ["whole", "words"] as const) {
    for (const scenes of all) {
      const scene = match(typed, scenes, reach);
      if (scene) return scene.id;
    }
    const named = match(typed, adventuresOf(ctx), reach);
    const adventure = named && requireAdventure(ctx, named.id);
    const reached = adventure && reachedSceneOf(ctx, adventure);
    if (reached) return reached.id;
  }
  return refuse(`There is no scene called “${typed}”. Choose one of the suggestions, or leave out name.`);
}
