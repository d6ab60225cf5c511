/** A Foes line, as in `2 Drowned Sailors, Bell Keeper (hidden), Rat (harmless) per hero`, and the fight that it starts. */

import type { Context } from "../../engine/context.js";
import { requireUnreserved } from "../../engine/enrolment.js";
import { requireRoomOnSheets } from "../../engine/limits.js";
import { party } from "../../engine/lookup.js";
import { type Adventure, cuesOf, isMarked, type Scene } from "../../model/adventures.js";
import { type Character, type Danger, dangers } from "../../model/character.js";
import { bytesOf, limits } from "../../model/limits.js";
import { exactly, keyOf, type Named, nameSchema, startOf } from "../../model/names.js";
import { foldAlike } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import { listed } from "../../rules/words.js";
import type { Fight } from "../combat/encounters/finding.js";
import { involve } from "../combat/encounters/joining.js";
import { addNpcs, requireAtLarge } from "../combat/encounters/npcs.js";
import { pluralsOf } from "../nemeses/play.js";
import { rescale } from "./props.js";

export interface Band {
  /** Absent for a one-off foe, which has only its danger. */
  entry: Character | undefined;
  name: string;
  count: number;
  danger: Danger | undefined;
  hidden: boolean;
  isAlly: boolean;
}

const NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const COUNT = new RegExp(`^(?:(\\d+) ?[x×]? |(\\d+)×|(${NUMBERS.join("|")}) |(?:an?|the) )|(?: x| ?×) ?(\\d+)$`, "i");
const PER_HERO = / (?:per|for each) (?:hero|character|player|PC)$/i;
const SEPARATOR = /[,;\n](?![^()]*\))/;
const TERMS = ["hidden", "ally", ...dangers];

/** The adventure's own come first. A plural will do. */
function entryCalled({ records }: Context, { props }: Adventure, typed: string): Character | undefined {
  const isIt = ({ name }: Named): boolean => [name, ...pluralsOf(name)].some((one) => foldAlike(one, typed));
  const among = (all: (Named & { id: string })[]): Character | undefined =>
    records.characters.get((exactly(typed, all) ?? all.find(isIt))?.id ?? "");
  return among(props.filter(({ kind }) => kind === "foe")) ?? among(records.bestiary());
}

function bandsIn(ctx: Context, adventure: Adventure, typed: string): Band[] {
  const terms = [...typed.matchAll(/\(([^()]*)\)/g)].flatMap(([, inside = ""]) => inside.split(",").map(keyOf));
  const bare = typed.replace(/ ?\([^()]*\)/g, "").replace(/^and |\.$/g, "");
  const counted = bare.replace(PER_HERO, "");
  const [, before, times, word = "", after] = COUNT.exec(counted) ?? [];
  const name = counted.replace(COUNT, "");
  const entry = entryCalled(ctx, adventure, name) ?? entryCalled(ctx, adventure, counted);
  if (!entry && / and /.test(typed)) return typed.split(" and ").flatMap((one) => bandsIn(ctx, adventure, one));
  const danger = dangers.find((one) => terms.includes(one));
  if (/^\d*d\d/i.test(name)) refuse(`Give a number in place of the dice in “${startOf(name)}”.`);
  if (!entry && !(danger && nameSchema.safeParse(name).success))
    refuse(
      `There is no foe called “${startOf(name)}”. Put it under Bestiary, or give it a danger, as in “Rat (minor)”.`,
    );
  requireUnreserved(name);
  const each = Number(before ?? times ?? after ?? (NUMBERS.indexOf(word.toLowerCase()) + 1 || 1));
  const stray = terms.find((term) => !TERMS.includes(term));
  if (stray !== undefined) refuse(`A foe can be ${listed(TERMS, "or")} in brackets, but not “${startOf(stray)}”.`);
  if (each === 0) refuse(`There must be at least one ${name}.`);
  const count = each * (counted === bare ? 1 : Math.max(1, party(ctx).length));
  const hidden = terms.includes("hidden") || adventure.props.some(({ id, secret }) => secret && id === entry?.id);
  const isAlly = terms.includes("ally");
  return [{ entry, name: entry?.name ?? name, count, danger, hidden, isAlly }];
}

export function readFoes(ctx: Context, adventure: Adventure, typed: string): Band[] {
  const bands = typed.split(SEPARATOR).flatMap((one) => (one.trim() ? bandsIn(ctx, adventure, one.trim()) : []));
  if (bands.length === 0) refuse("Name the foes, as in “2 Wolves”.");
  return requireFitting(ctx, bands);
}

export const bandOf = (entry: Character, count: number, hidden: boolean): Band => ({
  entry,
  name: entry.name,
  count,
  danger: undefined,
  hidden,
  isAlly: false,
});

export function requireFitting(ctx: Context, bands: Band[]): Band[] {
  if (bands.reduce((sum, { count }) => sum + count, party(ctx).length) > limits.combatants)
    refuse(`An encounter can have ${limits.combatants} combatants, the party included.`);
  for (const band of bands.filter(({ entry }) => entry?.npc?.unique))
    if (band.count > 1 || bands.some((other) => other !== band && other.entry === band.entry))
      refuse(`There is only one ${band.name}, who is unique.`);
  return bands;
}

/** A scene's title is a secret until some of it has been read aloud. */
export function fightTitle(scene: Scene, bands: Band[]): string {
  if (cuesOf(scene).some((cue) => cue.kind === "aloud" && isMarked(scene, cue))) return scene.name;
  return titleAgainst(bands);
}

/** A hidden foe's name would give it away. */
export function titleAgainst(bands: Band[]): string {
  const seen = bands.find(({ hidden, isAlly }) => !hidden && !isAlly);
  return seen ? startOf(`Against ${seen.name}`).trim() : "A fight";
}

/** Joining rolls initiative, so whatever could refuse comes first. */
export function requireReady(ctx: Context, title: string, bands: Band[]): void {
  if (exactly(title, ctx.records.runningEncounters())) refuse("That fight is already running. Its board ends it.");
  for (const { entry, name } of bands) {
    if (entry?.npc?.unique) requireAtLarge(ctx, entry, 1);
    if (!entry && exactly(name, ctx.records.cast())) refuse(`A player's character is already called ${name}.`);
  }
  // A copy is a little larger than its entry.
  const bytes = bands.reduce((sum, { entry, count }) => sum + (bytesOf(entry) + 1024) * count, 0);
  requireRoomOnSheets(ctx.records, bytes);
}

export function muster(fight: Fight, adventure: Adventure, typed: string): void {
  const bands = readFoes(fight, adventure, typed);
  for (const { entry } of bands) if (entry) rescale(fight, adventure, entry);
  enlist(fight, bands);
}

/** Brings in the party and those NPCs. The board shows who is in it, so the joining is only logged. */
export function enlist(fight: Fight, bands: Band[]): void {
  fight.quietly(() => {
    involve(fight, ...party(fight));
    for (const { entry, name: npc, count, danger, hidden, isAlly } of bands) {
      if (entry?.npc && !hidden) entry.npc.hidden = false;
      addNpcs(fight, { npc, count, danger, hidden, side: isAlly ? "ally" : undefined });
    }
  }, ["joined", "npcs-added", "initiative-rolled", "foe-set"]);
}
