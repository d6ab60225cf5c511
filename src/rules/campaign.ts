import { z } from "zod";
import { idSchema, memberIdSchema } from "./character.js";
import { defaultTables } from "./default-tables.js";
import { nameSchema } from "./names.js";
import { defaultSettings, type Ruleset, settingsSchema } from "./settings.js";
import { tablesSchema } from "./tables.js";

export const campaignSchema = z.compile(
  z.object({
    id: idSchema,
    name: nameSchema,
    day: z.int().min(1).default(1),
    gms: z.array(memberIdSchema).default([]),
    gmRoles: z.array(memberIdSchema).default([]),
    /** When each channel or category was bound. Of two campaigns that claim one, the later claim holds. */
    channels: z.record(memberIdSchema, z.int()).default({}),
    settings: settingsSchema.prefault(defaultSettings),
    /** Absent while the campaign uses the default tables. */
    tables: tablesSchema.optional(),
  }),
);

export type Campaign = z.infer<typeof campaignSchema>;

export function rulesOf({ settings, tables = defaultTables }: Campaign): Ruleset {
  return { ...settings, tables };
}
