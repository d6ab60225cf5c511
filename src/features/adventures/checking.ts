/** The lines of a saved adventure that cannot be played in this campaign. */

import type { Context, Step } from "../../engine/context.js";
import type { Unused } from "../../files/markdown/index.js";
import { cuesOf } from "../../model/adventures.js";
import { batches } from "../../rules/batches.js";
import { faultIn } from "./cues.js";
import { fitHero } from "./fitting.js";
import type { Saved } from "./keeping.js";

/** The lines that a slice checks, so that other servers have their turns. */
const SLICE_LINES = 20;

function faultsOf(ctx: Context, { read, id }: Saved["scenes"][number]): Unused[] {
  const scene = ctx.records.scenes.get(id);
  const adventure = ctx.records.adventures.get(scene?.adventureId ?? "");
  if (!scene || !adventure) return [];
  const ofCues = cuesOf(scene).map((cue) => [cue.id, faultIn(ctx, { adventure, scene }, cue)] as const);
  return [...ofCues, ...(scene.hero ? fitHero(ctx, scene.hero).faults : [])].flatMap(([key, why]) => {
    const placed = read.found.lines.get(key);
    return placed && why ? { ...placed, why } : [];
  });
}

/** In the order of the file. */
export async function unusedLines(step: Step, scenes: Saved["scenes"]): Promise<Unused[]> {
  const unused = scenes.flatMap(({ read }) => read.found.unused);
  const waiting = scenes.filter(({ read }) => read.found.lines.size > 0);
  for (const slice of batches(waiting, SLICE_LINES, ({ read }) => read.found.lines.size))
    unused.push(...(await step((ctx) => slice.flatMap((scene) => faultsOf(ctx, scene)))));
  return unused.sort((a, b) => a.line - b.line);
}
