/** A scene that is written or changed in a form goes into the adventure's Markdown, which is then read again. */

import type { Context } from "../../engine/context.js";
import type { Adventure } from "../../model/adventures.js";
import { limits } from "../../model/limits.js";
import { exactly, nameSchema, tidy } from "../../model/names.js";
import { refuse } from "../../rules/refusal.js";
import type { SceneSource } from "../../store/scenes.js";
import { digestOf } from "./digest.js";
import { sourcesOf } from "./file.js";
import { adventuresOf, contentsOf, requireAdventure, requirePlace } from "./finding.js";
import type { Saving } from "./keeping.js";

export interface Revision extends Pick<Saving, "id" | "edit">, Pick<Adventure, "name" | "frontMatter"> {
  sources: Omit<SceneSource, "id">[];
  /** Stands for the adventure as it was when this was drafted. */
  base?: string;
}

type Typed = Partial<Record<"adventure" | "title" | "text" | "remove", string>>;

const stateOf = ({ records }: Context, adventure: Adventure): string =>
  digestOf(contentsOf(records, adventure).map(({ digest }) => digest));

export function revisionOf(ctx: Context, adventure: Adventure): Revision {
  const { id, name, frontMatter } = adventure;
  return { id, name, frontMatter, sources: sourcesOf(ctx.records, adventure), base: stateOf(ctx, adventure) };
}

export function requireCurrent(ctx: Context, { id, base, name }: Revision): void {
  if (id === undefined ? exactly(name, adventuresOf(ctx)) : stateOf(ctx, requireAdventure(ctx, id)) !== base)
    refuse(id ? "The adventure was changed just now. Try again." : `There is already an adventure called ${name}.`);
}

function written({ title = "", text = "" }: Typed, depth: number): Omit<SceneSource, "id"> {
  const heading = tidy(title);
  if (heading === "" && depth > 0) refuse("A scene needs a title.");
  // Either would swallow every scene below it.
  if ((text.match(/^ {0,3}(?:```|~~~)/gm)?.length ?? 0) % 2 === 1) refuse("Close the block of code with another ```.");
  if (/<!--|%%/.test(text.replace(/<!--.*?-->|%%.*?%%/gs, ""))) refuse("Close the comment that <!-- or %% opens.");
  return { heading, depth, source: text.trim() };
}

export function withSceneEdited(ctx: Context, sceneId: string, typed: Typed): Revision {
  const { adventure, scene } = requirePlace(ctx, sceneId);
  const revision = revisionOf(ctx, adventure);
  const removed = typed.remove === "true" || undefined;
  const changed = removed ? [] : [written(typed, scene.depth)];
  const sources = revision.sources.toSpliced(adventure.order.indexOf(sceneId), 1, ...changed);
  return { ...revision, sources, edit: { scene: changed[0]?.heading || scene.name, removed } };
}

/** With no scene for it to follow, it is the first of a new adventure. */
export function withSceneAdded(ctx: Context, after: string | undefined, typed: Typed): Revision {
  const edit = { scene: tidy(typed.title ?? "") };
  if (after === undefined) {
    const name =
      nameSchema.safeParse(typed.adventure).data ??
      refuse(`An adventure needs a name of up to ${limits.name} characters.`);
    return { name, frontMatter: [], sources: [{ heading: name, depth: 1, source: "" }, written(typed, 2)], edit };
  }
  const { adventure, scene } = requirePlace(ctx, after);
  const { sources, ...revision } = revisionOf(ctx, adventure);
  const from = adventure.order.indexOf(after);
  const next = sources.findIndex(({ instalment }, at) => at > from && !instalment);
  const added = written(typed, Math.max(2, scene.depth));
  return { ...revision, sources: sources.toSpliced(next < 0 ? sources.length : next, 0, added), edit };
}
