import { z } from "zod";
import { mechanicCampaignFields } from "../mechanics/stored.js";
import { nameSchema } from "./names.js";
import { ownSheetSchema } from "./own-sheet.js";
import { defaultSettings, settingsSchema } from "./settings.js";
import { idSchema, memberIdSchema } from "./shapes.js";
import { tablesSchema } from "./tables.js";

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
