/** The foes, tables and clocks of an adventure, which wait unseen in the campaign until a scene shows them. */

import { type Context, newId } from "../../engine/context.js";
import { requireFreeName } from "../../engine/enrolment.js";
import type { Adventure, Prop, Scene } from "../../model/adventures.js";
import type { Character, Danger, Npc } from "../../model/character.js";
import { limits } from "../../model/limits.js";
import { exactly, keyOf, type Named, sameName } from "../../model/names.js";
import { numbersFor } from "../../rules/danger.js";
import { attempted, refuse } from "../../rules/refusal.js";
import type { ReadNpc } from "../bestiary/drafts.js";
import { keepNpc } from "../bestiary/transfer.js";
import { saveRandomTable } from "../random-tables/play.js";
import { replaceTrack } from "../tracks/definitions.js";
import { digestOf } from "./digest.js";
import type { ReadScene } from "./reading/index.js";

type Stored = Named & { id: string };

interface Wanted extends Omit<Prop, "id"> {
  scene: ReadScene;
  line: number;
  /** Makes it, or with an id changes that one. Gives its id. */
  keep(id: string | undefined): string;
}

function clocksOf(ctx: Context, scenes: ReadScene[]): Wanted[] {
  const sized = scenes.flatMap((scene) => scene.found.clocks.flatMap((one) => (one.max ? { ...one, scene } : [])));
  return sized.map(({ name, max, secret, line, scene }) => ({
    kind: "clock",
    name,
    secret: secret || undefined,
    digest: digestOf(max),
    scene,
    line,
    keep(id) {
      const fresh = { id: newId(), name, start: 0, states: [], party: true, secret: true };
      return replaceTrack(ctx.campaign, { ...(ctx.campaign.tracks.find((one) => one.id === id) ?? fresh), max }).id;
    },
  }));
}

function tablesOf(ctx: Context, scene: ReadScene): Wanted[] {
  const { records } = ctx;
  return scene.found.tables.map(({ line, ...table }) => ({
    kind: "table",
    name: table.name,
    digest: digestOf(table.die, table.entries),
    scene,
    line,
    keep(id) {
      if (!id && records.randomTableListings().length >= limits.randomTables)
        refuse(`A campaign can have ${limits.randomTables} random tables, so this stays as text.`);
      saveRandomTable(ctx, records.randomTables.get(id ?? "")?.name ?? table.name, table, id);
      const made = records.randomTables.get(id ?? exactly(table.name, records.randomTableListings())?.id ?? "");
      if (made && !id) made.hidden = true;
      return made?.id ?? "";
    },
  }));
}

function foeOf(ctx: Context, scene: ReadScene, foe: ReadNpc, portrait: Scene["picture"]): Wanted {
  const [{ unused }, line] = [scene.found, foe.row];
  const { name, danger, pool, health, actions } = foe.line;
  const keep = (id: string | undefined): string => {
    const entry = ctx.records.characters.get(id ?? "");
    if (!entry) requireFreeName(ctx, name, { npc: true });
    const { npc, ...kept } = keepNpc(ctx, foe, entry);
    unused.push(...kept.unused);
    npc.portrait = portrait ?? npc.portrait;
    return npc.id;
  };
  const scale = danger && (pool ?? health ?? actions) === undefined ? scaleOf(ctx, danger) : undefined;
  const secret = foe.line.hidden || undefined;
  const digest = digestOf(foe.block ? scene.source : foe.line, portrait, scale);
  return { kind: "foe", name, digest, scale, secret, scene, line, keep };
}

const numbersOf = ({ pool, health, actions }: Partial<Npc>): string => digestOf(pool, health, actions);

const scaleOf = ({ rules }: Context, danger: Danger): string => numbersOf(numbersFor(danger, {}, rules).npc);

/** A foe that was given only a danger follows a change of game, unless a GM has changed its numbers. */
export function rescale(ctx: Context, { props }: Adventure, entry: Character): void {
  const [{ npc }, prop] = [entry, props.find(({ id }) => id === entry.id)];
  if (!npc?.danger || !prop || prop.scale !== numbersOf(npc) || prop.scale === scaleOf(ctx, npc.danger)) return;
  const numbers = numbersFor(npc.danger, entry, ctx.rules);
  Object.assign(npc, numbers.npc);
  entry.keyTraits = numbers.keyTraits;
  prop.scale = numbersOf(npc);
}

const storedIn = ({ campaign, records }: Context): Record<Prop["kind"], Stored[]> => ({
  clock: campaign.tracks,
  table: records.randomTableListings(),
  foe: records.bestiary(),
});

/** What the file has not changed stays as play has left it. What the campaign had before is never replaced. */
export function keepProps(ctx: Context, adventure: Adventure, scenes: Map<ReadScene, Scene["picture"]>): void {
  const stored = storedIn(ctx);
  const read = [...scenes.keys()];
  // In this order, since a table may move a clock, and a foe roll a table.
  const wanted = [
    ...clocksOf(ctx, read),
    ...read.flatMap((scene) => tablesOf(ctx, scene)),
    ...read.flatMap((scene) => scene.found.foes.map((foe) => foeOf(ctx, scene, foe, scenes.get(scene)))),
  ];
  const keyFor = ({ kind, name }: Pick<Prop, "kind" | "name">): string => `${kind} ${keyOf(name)}`;
  const standing = adventure.props.filter(({ kind, id }) => stored[kind].some((one) => one.id === id));
  const [former, kept] = [new Map(standing.map((one) => [keyFor(one), one])), new Map<string, Prop>()];
  for (const { scene, line, keep, ...prop } of wanted) {
    const { kind, name, digest } = prop;
    const [old, twin] = [former.get(keyFor(prop)), kept.get(keyFor(prop))];
    const tried = attempted(() => {
      if (twin) return twin.digest === digest ? twin : refuse(`An earlier ${kind} has that name, and is the one used.`);
      if (!old && stored[kind].some((one) => sameName(one.name, name)))
        refuse(`The campaign has its own ${name}, which is the one used. Rename either to have both.`);
      return { ...prop, id: old?.digest === digest ? old.id : keep(old?.id) };
    });
    const now = tried.result ?? twin ?? old;
    if (now) kept.set(keyFor(prop), now);
    if (tried.why) scene.found.unused.push({ line, text: name, why: tried.why });
  }
  const dropped = standing.filter((one) => !kept.has(keyFor(one)));
  removeUnseen(ctx, dropped);
  adventure.props = [...kept.values()];
}

/** Whatever the players have met is the campaign's by now, and stays. */
export function removeUnseen({ campaign, records }: Context, props: Prop[]): void {
  for (const { kind, id } of props) {
    if (kind === "table" && records.randomTables.get(id)?.hidden) records.randomTables.remove(id);
    if (kind === "foe" && records.characters.get(id)?.npc?.hidden && records.copiesOf(id).length === 0)
      records.characters.remove(id);
    if (kind === "clock" && !records.section("party").tracks.some(({ track }) => track === id))
      campaign.tracks = campaign.tracks.filter((track) => track.id !== id || !track.secret);
  }
}

/** The adventure's own, whatever it is called by now, or else the campaign's of that name. */
export function propCalled<T extends Stored>({ props }: Adventure, typed: string, among: T[]): T | undefined {
  const own = props.filter(({ name }) => sameName(name, typed));
  return among.find(({ id }) => own.some((prop) => prop.id === id)) ?? exactly(typed, among);
}
