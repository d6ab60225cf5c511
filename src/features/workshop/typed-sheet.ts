/** A campaign's own sheet as a GM types it: `Strength (Melee, Stamina), Agility, Wits`. */

import type { Context } from "../../engine/context.js";
import { requireGm } from "../../engine/rights.js";
import { keyOf, sameName } from "../../model/names.js";
import { faultInRest, faultInTraits, type OwnSheet, type Role } from "../../model/own-sheet.js";
import { namesIn, type Trait } from "../../model/traits.js";
import { chooseWord, entriesOf } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import { printedSheets } from "../../rules/traits.js";
import { applyOwnSheet } from "./house-rules.js";

const EXAMPLE = "Write them like: Strength (Melee, Stamina), Agility, Wits.";

/** A list's last two entries may be parted by “and”. Anywhere else it is part of a name. */
function namesOf(list: string, endsList: boolean): string[] {
  const entries = entriesOf(list);
  return entries
    .flatMap((entry, at) => (endsList && at === entries.length - 1 ? entry.split(/(?:^| )and /i) : entry))
    .filter(Boolean);
}

/** In a list with no comma or bracket at all, each word is a name. */
export function readTraits(typed: string): Trait[] {
  const text = typed
    .normalize("NFKC")
    .replaceAll("、", ",")
    .replaceAll("[", "(")
    .replaceAll("]", ")")
    .replace(/\.$/, "");
  const listed = /[,;()]/.test(text) ? text : text.replace(/ and |[\s/|]+/gi, ",");
  const traits: Trait[] = [];
  // Every second part is what was in a pair of brackets.
  const parts = listed.split(/\(([^()]*)\)/);
  const lastWithNames = parts.findLastIndex((part, at) => at % 2 === 0 && part.trim());
  for (const [at, part] of parts.entries()) {
    if (/[()]/.test(part)) refuse(`A bracket is left open, closed twice, or inside another. ${EXAMPLE}`);
    if (at % 2 === 0) {
      traits.push(...namesOf(part, at >= lastWithNames).map((name) => ({ name, expertises: [] })));
      continue;
    }
    const owner = /[^\s,;]\s*$/.test(parts[at - 1] ?? "") ? traits.at(-1) : undefined;
    if (!owner) refuse(`“(${part})” has no trait before it. ${EXAMPLE}`);
    owner.expertises = namesOf(part, true);
  }
  return traits;
}

/** What games commonly call each of the traits that the rules name, the likeliest first. */
const likely: Record<Role, string> = {
  might: "strength str brawn muscle body physique physical force vigor vigour fight combat",
  endurance: "stamina constitution con fortitude toughness grit vitality vigor vigour will willpower resolve nerve",
  swiftness: "agility agi dexterity dex speed reflexes quickness finesse grace",
  survival: "recovery medicine healing survival heart wisdom wis",
  awareness: "perception notice senses wits instinct insight wisdom wis",
  sage: "knowledge lore intelligence int intellect mind smarts brains reason wits",
  subterfuge: "stealth subtlety sneak cunning guile",
};

/** A stand-in is the trait of that very name, the one chosen now or before, a likely name, or a related trait's. */
function standInsFor(names: string[], given: SheetOptions, former: OwnSheet | undefined): OwnSheet["standIns"] {
  const find = (words: string[]): string | undefined =>
    words.map((word) => names.find((name) => sameName(name, word))).find(Boolean);
  const pick = (role: Role): string | undefined => {
    const typed = given[role];
    if (typed !== undefined) return chooseWord(typed, names, "trait");
    // A sheet's own Survival is only one of the traits that are likely to heal.
    return find([
      ...(role === "survival" ? [] : [role]),
      ...(former ? [former.standIns[role]] : []),
      ...likely[role].split(" "),
    ]);
  };
  const [first = "", second = first, third = second] = names;
  const might = pick("might") ?? first;
  const swiftness = pick("swiftness") ?? (second === might ? first : second);
  const sage = pick("sage") ?? pick("awareness") ?? third;
  return {
    might,
    endurance: pick("endurance") ?? might,
    swiftness,
    survival: pick("survival") ?? sage,
    awareness: pick("awareness") ?? sage,
    sage,
    subterfuge: pick("subterfuge") ?? swiftness,
  };
}

type SheetOptions = { names: string; start?: number; max?: number } & Partial<Record<Role, string>>;

/** What is not given stays as the campaign's own sheet had it, as far as it can. */
export function defineSheet(ctx: Context, options: SheetOptions): void {
  requireGm(ctx, "change the sheet");
  const former = ctx.campaign.ownSheet;
  const traits = readTraits(options.names);
  const unfit = faultInTraits(traits);
  if (unfit) refuse(`${unfit}. ${EXAMPLE}`);

  const usual = printedSheets.traits;
  const max = options.max ?? Math.max(former?.max ?? usual.max, options.start ?? 0);
  const lowStart = Math.min(usual.start, Math.ceil((max * usual.start) / usual.max));
  const start = options.start ?? Math.min(former?.start ?? lowStart, max);
  const names = namesIn(traits);
  const ranked = [...new Set([...traits.map(({ name }) => name), ...names])];
  const sheet = { traits, start, max, standIns: standInsFor(ranked, options, former) };
  const fault = faultInRest(sheet);
  if (fault) refuse(`${fault}.`);

  const kept = new Set(names.map(keyOf));
  const dropped = namesIn(former?.traits ?? []).filter((name) => !kept.has(keyOf(name)));
  ctx.emit({ type: "sheet-defined", ...sheet, dropped });
  applyOwnSheet(ctx, sheet);
}
