/** The events of keeping a campaign: its name, GMs, channels and time. */
import { z } from "zod";
import { changeSchema, healingSchema, whoSchema } from "./facts.js";
import { event, final } from "./shapes.js";

const name = z.string();
const quantity = z.number();

/** An encounter that keeps this channel for its own campaign until it ends. */
const held = z.object({ encounter: name, campaign: name }).optional();

export const campaignEvents = [
  event("campaign-created", { final, name, held }),
  event("campaign-imported", { final, name, characters: quantity, npcs: quantity, encounters: quantity, held }),
  event("campaign-renamed", { name }),
  event("campaign-deleted", { final, name }),

  event("gm-changed", {
    campaign: name,
    gm: z.union([whoSchema, z.object({ roleId: z.string() })]),
    appointed: z.boolean(),
  }),
  event("channel-changed", { campaign: name, channelId: z.string(), bound: z.boolean() }),
  event("days-passed", { day: changeSchema }),
  event("rested", { who: whoSchema, healings: z.array(healingSchema) }),

  event("member-forgotten", { final }),
] as const;
