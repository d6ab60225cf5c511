/** What a scene's buttons do. Each line is read by the rules in play, so that one adventure serves any game. */

import { GMS } from "../../engine/audience.js";
import { type Context, Stale } from "../../engine/context.js";
import { moveBy } from "../../engine/effects.js";
import { ALL } from "../../engine/enrolment.js";
import { type Adventure, type Cue, cuesOf, isMarked, type Scene, SECRET } from "../../model/adventures.js";
import { limits } from "../../model/limits.js";
import { exactly, startOf } from "../../model/names.js";
import type { Note } from "../../model/notes.js";
import type { Track } from "../../model/tracks.js";
import { foldAlike, freeName } from "../../rules/names.js";
import { attempted, refuse } from "../../rules/refusal.js";
import { findIntensity, frighten } from "../fear/play.js";
import { described } from "../items/describing.js";
import type { ItemList } from "../items/item-lines.js";
import { gearInLine } from "../items/item-lines.js";
import { fill } from "../items/play.js";
import { stashOf } from "../items/stash.js";
import { readableNotes, requireNote } from "../notes/finding.js";
import { addNote, shareNote } from "../notes/writing.js";
import { rollNamedTable } from "../random-tables/play.js";
import { callForRoll, findTraits, readStakes } from "../rolls/calling.js";
import { replaceTrack } from "../tracks/definitions.js";
import { readCheck } from "./checks.js";
import { cut } from "./cutting.js";
import { contentsOf, type Place, requirePlace } from "./finding.js";
import { readFoes } from "./foes.js";
import { makeRunning } from "./keeping.js";
import { propCalled } from "./props.js";

export interface Tap {
  scene: string;
  cue: string;
  /** The button showed that it had been done. */
  again?: string | undefined;
}

/** A double tap, or a second GM's, does nothing twice. */
export function requireCue(ctx: Context, tap: Tap): Place & { cue: Cue } {
  const place = requirePlace(ctx, tap.scene);
  const cue = cuesOf(place.scene).find(({ id }) => id === tap.cue);
  if (!cue) throw new Stale("That line has been changed since, so nothing was done.");
  if (isMarked(place.scene, cue) && !tap.again) throw new Stale("That has already been done.");
  return { ...place, cue };
}

function reach(ctx: Context, { adventure, scene }: Place): void {
  if (!scene.appendix) adventure.at = scene.id;
  makeRunning(ctx, adventure);
}

export function markDone(ctx: Context, tap: Tap): Place & { cue: Cue } {
  const found = requireCue(ctx, tap);
  if (!isMarked(found.scene, found.cue)) found.scene.marks.push({ id: found.cue.id });
  reach(ctx, found);
  return found;
}

export function goTo(ctx: Context, sceneId: string): void {
  const place = requirePlace(ctx, sceneId);
  reach(ctx, place);
  ctx.quietly(() => ctx.emit({ type: "scene-reached", name: place.scene.name }, GMS));
}

/** What follows the intensity is the GM's to tell, as in “horrific, when the lid comes off”. */
const intensityIn = (typed: string): string => typed.split(/[,;(.]| [-–—] /)[0]?.trim() ?? "";

export function requireClock({ campaign }: Context, adventure: Adventure, name: string): Track {
  const clock = propCalled(adventure, name, campaign.tracks);
  if (!clock) refuse(`There is no clock called ${name}. Give it a size once, as in “${name} 6”.`);
  return clock.party && !clock.hidden ? clock : refuse(`${clock.name} is a track that is not the party's, or is off.`);
}

function requireTable({ records }: Context, adventure: Adventure, typed: string): string {
  const name = typed.replace(SECRET, "");
  const table = propCalled(adventure, name, records.randomTableListings());
  return table?.name ?? refuse(`There is no table called “${startOf(name)}”.`);
}

/** One of the adventure's, or else a note of the campaign's. */
function requireHandout(ctx: Context, adventure: Adventure, typed: string): Scene | Note {
  const handouts = contentsOf(ctx.records, adventure).filter(({ appendix }) => appendix === "handout");
  const own = exactly(typed, handouts) ?? handouts.find(({ name }) => foldAlike(name, typed));
  if (own) return requirePlace(ctx, own.id).scene;
  const note = exactly(typed, readableNotes(ctx));
  return note
    ? requireNote(ctx, note.id)
    : refuse(`There is no handout called “${startOf(typed)}”. Put it under a heading of its own, below Handouts.`);
}

/** A handout becomes a note, or several if it is long. */
function notesOf(ctx: Context, handout: Scene | Note): Note[] {
  if ("title" in handout) return [handout];
  return cut(handout.handout ?? "", limits.noteText).map((text, at) => {
    const title = at === 0 ? handout.name : `${startOf(handout.name, limits.name - 4)} ${at + 1}`;
    const notes = readableNotes(ctx);
    const known = exactly(title, notes);
    const note = known && requireNote(ctx, known.id);
    if (note?.text === text) return note;
    const picture = at === 0 && handout.picture ? ctx.records.pictures.get(handout.picture) : undefined;
    return addNote(ctx, { title: freeName(title, notes), text, picture, for: "gms" });
  });
}

function readLoot(ctx: Context, typed: string): ItemList {
  const list = gearInLine(typed);
  if (list.items.length === 0) refuse("Name the loot, as in “Brass key, 12 Coin”.");
  for (const item of list.items) described(ctx, {}, item);
  return list;
}

function moveClock(ctx: Context, adventure: Adventure, name: string): void {
  const clock = requireClock(ctx, adventure, name);
  const own = adventure.props.find(({ id }) => id === clock.id);
  const isUnveiled = own && !own.secret && clock.secret;
  moveBy(ctx, isUnveiled ? replaceTrack(ctx.campaign, { ...clock, secret: undefined }) : clock, undefined, 1);
}

/** Why the line cannot be played in this campaign as it is now, if it cannot. */
export function faultIn(ctx: Context, { adventure, scene }: Place, { kind, value }: Cue): string | undefined {
  const checks: Partial<Record<Cue["kind"], () => unknown>> = {
    check: () => [findTraits(ctx, readCheck(value).trait), readStakes(ctx, readCheck(value))],
    fear: () => findIntensity(ctx, intensityIn(value)),
    foes: () => readFoes(ctx, adventure, value),
    loot: () => readLoot(ctx, value),
    handout: () => requireHandout(ctx, adventure, value),
    table: () => requireTable(ctx, adventure, value),
    clock: () => requireClock(ctx, adventure, value),
    picture: () => scene.picture ?? refuse("That picture has not been uploaded. Upload it beside the adventure."),
  };
  return attempted(() => checks[kind]?.()).why;
}

/** What the reply is to post, beside the events. */
export interface Shown {
  notes?: Note[];
  picture?: Uint8Array | undefined;
}

/** Any cue but a fight, which may need a thread first. */
export function playCue(ctx: Context, tap: Tap): Shown {
  const { adventure, scene, cue } = markDone(ctx, tap);
  const { kind, value } = cue;
  if (kind === "handout") {
    const notes = notesOf(ctx, requireHandout(ctx, adventure, value));
    for (const note of notes) shareNote(ctx, note);
    return { notes };
  }
  if (kind === "picture") {
    ctx.quietly(() => ctx.emit({ type: "picture-shown" }));
    return { picture: ctx.records.pictures.get(scene.picture ?? "") ?? refuse("That picture has not been uploaded.") };
  }
  const text = scene.blocks.find(({ cues }) => cues?.includes(cue))?.text ?? "";
  if (kind === "aloud") ctx.emit({ type: "scene-shown", name: scene.name, text });
  if (kind === "check") callForRoll(ctx, readCheck(value));
  if (kind === "fear") frighten(ctx, { intensity: intensityIn(value), target: ALL });
  if (kind === "loot") fill(ctx, stashOf(ctx), readLoot(ctx, value));
  if (kind === "table") rollNamedTable(ctx, { name: requireTable(ctx, adventure, value), secret: SECRET.test(value) });
  if (kind === "clock") moveClock(ctx, adventure, value);
  return {};
}
