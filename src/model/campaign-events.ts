/** The events of keeping a campaign: its name, GMs, channels, time, sessions and seals. */
import { z } from "zod";
import { changeSchema, healingSchema, whoSchema } from "./facts.js";
import { campaignEvent, event, final, sheetEvent } from "./shapes.js";

const name = z.string();
const quantity = z.number();

/** An encounter that keeps this channel for its own campaign until it ends. */
const held = z.object({ encounter: name, campaign: name }).optional();

export const campaignEvents = [
  event("campaign-created", { final, name, held }),
  event("campaign-imported", { final, name, characters: quantity, npcs: quantity, encounters: quantity, held }),
  campaignEvent("campaign-renamed", { name }),
  event("campaign-deleted", { final, name }),
  campaignEvent("gm-changed", {
    campaign: name,
    gm: z.union([whoSchema, z.object({ roleId: z.string() })]),
    appointed: z.boolean(),
  }),
  event("channel-changed", { campaign: name, channelId: z.string(), bound: z.boolean() }),
  campaignEvent("days-passed", { day: changeSchema }),
  sheetEvent("rested", { who: whoSchema, healings: z.array(healingSchema) }),
  event("member-forgotten", { final }),
] as const;

const mark = { session: z.number(), name: z.string().optional() };

export const sessionEvents = [event("session-started", mark), event("session-ended", mark)] as const;

export const fairnessEvents = [
  campaignEvent("sealed", { final, hash: z.string(), firstRoll: z.number(), secretHash: z.string() }),
  /** `hash` is the new seed's. */
  campaignEvent("unsealed", { final, stream: z.enum(["open", "secret"]), hash: z.string() }),
] as const;
