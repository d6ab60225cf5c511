/** A campaign's rules as one value: what ships, with its settings, its tables and its tracks laid over that. */

import { z } from "zod";
import { definitionSchema, type OwnTrack, type TrackValues } from "../mechanics/tracks/stored.js";
import { readShipped } from "../model/shipped.js";
import type { Campaign } from "./campaign.js";
import { effectsOf } from "./effects.js";
import { type OwnSheet, sheetKindOf } from "./own-sheet.js";
import { packSchema } from "./pack.js";
import { refuse } from "./refusal.js";
import { defaultSettings, isOn, type Ruleset, type Settings } from "./settings.js";
import { type Tables, tablesSchema } from "./tables.js";
import { printedSheets, type SheetKind } from "./traits.js";

const fear = readShipped("fear.json", packSchema).tracks[0] ?? definitionSchema.parse({});

export const defaultTables: Tables = tablesSchema.parse({
  intensities: fear.threats,
  fearStates: fear.states.map(({ modifier, ...state }) => ({
    ...state,
    ...(modifier && { modifiers: [{ dice: modifier }] }),
  })),
  ...readShipped("rule-tables.json", z.looseObject({})),
});

function gameTracksOf(settings: Settings, { intensities, fearStates }: Tables): OwnTrack[] {
  const states = fearStates.map((state) => ({ name: state.name, from: state.from, does: effectsOf(state) }));
  return [{ ...fear, id: "fear", hidden: !isOn(settings, "fear"), threats: intensities, states }];
}

/** Refuses `own` for a campaign that has no sheet of its own. */
export function sheetNamed(id: Settings["sheet"], own: OwnSheet | undefined): SheetKind {
  if (id !== "own") return printedSheets[id];
  if (own) return sheetKindOf(own);
  return refuse(
    "This campaign has no sheet of its own yet. Make one with /campaign traits, such as names:Strength, Agility, Wits.",
  );
}

const rulesets = new WeakMap<Settings, { rules: Ruleset; parts: unknown[] }>();

/** What a ruleset is made of is replaced and never edited, so it stands for as long as all of that does. */
export function rulesOf(
  { settings, tables = defaultTables, ownSheet, tracks }: Pick<Campaign, "settings" | "tables" | "ownSheet" | "tracks">,
  partyTracks: TrackValues,
): Ruleset {
  const parts = [tables, ownSheet, tracks, partyTracks];
  const known = rulesets.get(settings);
  if (known?.parts.every((part, at) => part === parts[at])) return known.rules;
  const rules = {
    tables,
    tracks,
    gameTracks: gameTracksOf(settings, tables),
    partyTracks,
    ...settings,
    sheet: sheetNamed(settings.sheet, ownSheet),
  };
  rulesets.set(settings, { rules, parts });
  return rules;
}

export const defaultRules: Ruleset = rulesOf({ settings: defaultSettings, tracks: [] }, []);
