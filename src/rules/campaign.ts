import { z } from "zod";
import { mechanicCampaignFields } from "../mechanics/stored.js";
import type { TrackValues } from "../mechanics/tracks/stored.js";
import { defaultTables } from "./default-tables.js";
import { nameSchema } from "./names.js";
import { type OwnSheet, ownSheetSchema, sheetKindOf } from "./own-sheet.js";
import { refuse } from "./refusal.js";
import { defaultSettings, type Ruleset, type Settings, settingsSchema } from "./settings.js";
import { idSchema, memberIdSchema } from "./shapes.js";
import { tablesSchema } from "./tables.js";
import { printedSheets, type SheetKind } from "./traits.js";

export const campaignSchema = z.compile(
  z.object({
    id: idSchema,
    name: nameSchema,

    gms: z.array(memberIdSchema).default([]),
    gmRoles: z.array(memberIdSchema).default([]),
    /** When each channel or category was bound. Of two campaigns that claim one, the later claim holds. */
    channels: z.record(memberIdSchema, z.int()).default({}),
    settings: settingsSchema.prefault(defaultSettings),
    /** Absent while the campaign uses the default tables. */
    tables: tablesSchema.optional(),
    /** It is kept while another kind of sheet is in play. */
    ownSheet: ownSheetSchema.optional(),

    ...mechanicCampaignFields,
  }),
);

export type Campaign = z.infer<typeof campaignSchema>;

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
  { settings, tables = defaultTables, ownSheet, tracks }: Campaign,
  partyTracks: TrackValues,
): Ruleset {
  const parts = [tables, ownSheet, tracks, partyTracks];
  const known = rulesets.get(settings);
  if (known?.parts.every((part, at) => part === parts[at])) return known.rules;
  const rules = { tables, tracks, partyTracks, ...settings, sheet: sheetNamed(settings.sheet, ownSheet) };
  rulesets.set(settings, { rules, parts });
  return rules;
}
