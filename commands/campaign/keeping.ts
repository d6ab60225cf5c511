/** The campaign's screens, and the forms for its GMs, channels, name and house rules. */

import type { Context } from "../../src/engine/context.js";
import { showCampaign } from "../../src/engine/controls.js";
import { requireGm, requireManager } from "../../src/engine/rights.js";
import * as controls from "../../src/features/campaigns/controls.js";
import { requireRoomForCampaign } from "../../src/features/campaigns/play.js";
import { campaignScreen, campaignsScreen, peopleScreen } from "../../src/features/campaigns/screens.js";
import * as rules from "../../src/features/workshop/rule-screens.js";
import { limits } from "../../src/model/limits.js";
import * as part from "../../src/ui/form-parts.js";
import type { Opening } from "../../src/ui/opening.js";
import type { Handlers } from "../shared/kit.js";
import { opens } from "../shared/openers.js";
import { screen, standingFor } from "../shared/screens.js";

const gmForm =
  (title: string) =>
  (ctx: Context): Opening => {
    requireManager(ctx, "appoint and remove GMs");
    const parts = [
      part.member({ id: "member", label: "A member", optional: true }),
      part.role({ id: "role", label: "Or everyone with a role", optional: true }),
    ];
    return { form: { title, parts } };
  };

const channelForm =
  (title: string) =>
  (ctx: Context): Opening => {
    if (!ctx.member.managesServer) requireGm(ctx, "bind and unbind channels");
    const hint = "Leave it empty for this channel.";
    return {
      form: { title, parts: [part.channel({ id: "channel", label: "A channel or a category", hint, optional: true })] },
    };
  };

const nameField = { id: "name", label: "Its name", longest: limits.name };

export const keepingControls: Handlers = [
  screen(showCampaign, campaignScreen),

  screen(controls.showPeople, peopleScreen),
  opens(controls.addGm, "campaign gm add", gmForm("Add a GM")),
  opens(controls.removeGm, "campaign gm remove", gmForm("Remove a GM")),
  opens(controls.stepDown, "campaign gm remove", ({ member }) => ({
    given: { member: member.id },
    next: showCampaign.id({}),
  })),
  opens(controls.addChannel, "campaign channel add", channelForm("Bind a channel")),
  opens(controls.removeChannel, "campaign channel remove", channelForm("Unbind a channel")),

  standingFor("campaign list", screen(controls.showCampaigns, campaignsScreen)),
  opens(controls.newCampaign, "campaign create", (ctx) => {
    requireRoomForCampaign(ctx);
    const hint = "It takes over this channel, so start it in the one where it will be played.";
    return { form: { title: "A new campaign", parts: [part.line({ ...nameField, hint })] } };
  }),
  opens(controls.renameCampaign, "campaign rename", (ctx) => {
    requireGm(ctx, "rename the campaign");
    return {
      edits: true,
      form: { title: "Rename the campaign", parts: [part.line({ ...nameField, value: ctx.campaign.name })] },
    };
  }),
  opens(controls.askToDelete, "campaign delete"),

  screen(rules.showHouseRules, rules.houseRulesScreen),
  opens(rules.editRule, "campaign set", rules.ruleForm),
  opens(rules.editOwnSheet, "campaign traits", rules.ownSheetForm),
];
