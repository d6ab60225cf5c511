/** A campaign at a glance, its GMs and channels, and the server's other campaigns. */

import type { Context } from "../../engine/context.js";
import { openAction, showCampaign, showFiles, showSessions, showTables, showTracks } from "../../engine/controls.js";
import { campaignAt, isBlank } from "../../engine/opening.js";
import type { Post } from "../../kit/reply.js";
import type { Campaign } from "../../model/campaign.js";
import { button, buttons, ways } from "../../ui/components.js";
import type { Text } from "../../ui/messages.js";
import { confirmation } from "../../ui/prompts.js";
import { type Paged, pageOf, type Screen } from "../../ui/screen.js";
import { bold, channel, dotted, member, plain, role, small } from "../../ui/text.js";
import { showSeals } from "../fairness/screens.js";
import { seeWaits } from "../waiting/play.js";
import { waitsText } from "../waiting/screens.js";
import { gameOf, titleOf } from "../workshop/games.js";
import { houseRulesInBrief, showHouseRules } from "../workshop/rule-screens.js";
import { presetOffer, showWorkshop } from "../workshop/screens.js";
import { guestGameOf, outdatedPresetOf } from "../workshop/shipped.js";
import * as controls from "./controls.js";
import { campaignOf } from "./play.js";

const CAMPAIGNS_A_PAGE = 5;

export const namedGms = ({ gms, gmRoles }: Campaign): string[] => [...gms.map(member), ...gmRoles.map(role)];

const gmsText = (campaign: Campaign): string =>
  `**GMs** ${namedGms(campaign).join(", ") || "none yet, so anyone with Manage Server is one"}`;

/** The first campaign also serves every unbound channel. */
function channelsText({ guild }: Context, { id, channels }: Campaign, bindings: Map<string, string>): string {
  const bound = Object.keys(channels).filter((channelId) => bindings.get(channelId) === id);
  const rest = guild.campaigns()[0]?.id === id ? ["every channel that is not bound"] : [];
  return `**Channels** ${[...bound.map(channel), ...rest].join(", ") || "none"}`;
}

function gameText({ campaign, rules }: Context): Text {
  const { game } = gameOf(campaign);
  const own = houseRulesInBrief(campaign);
  const credit = guestGameOf(rules)?.credit;
  return [
    `You play ${bold(titleOf(game))}. ${plain(game.about ?? "")}`,
    own.length > 0 && `**House rules** ${plain(dotted(own))}`,
    credit && small(plain(credit)),
  ];
}

export function campaignScreen(ctx: Context): Screen {
  const { campaign, isGm, rules } = ctx;
  const outdated = isGm ? outdatedPresetOf(campaign) : undefined;
  const offer = outdated ? presetOffer(outdated) : undefined;
  const more = [
    { label: "GMs and channels", id: controls.showPeople.id({}), detail: "Who runs it, and where" },
    {
      label: "Campaigns",
      id: controls.showCampaigns.id({}),
      detail: "This server's others, and starting, renaming or deleting one",
    },
    { label: "Recaps", id: showSessions.id({}), detail: "What happened in each session" },
    { label: "Tracks", id: showTracks.id({}), detail: "Such as coin, hunger and clocks" },
    { label: "Tables", id: showTables.id({}), detail: "Random tables to roll on" },
    { label: "Sealed dice", id: showSeals.id({}), detail: "Proof that the dice are fair, and the table's luck" },
    {
      label: "Privacy",
      id: openAction.id({ action: "privacy show" }),
      detail: "What is stored about you, and erasing it",
    },
  ];
  return {
    heading: plain(campaign.name),
    groups: [
      gameText(ctx),
      offer?.text ?? [],
      [dotted([`Day ${ctx.day}`, gmsText(campaign)]), ...waitsText(seeWaits(ctx), isGm && rules.reminders === 0)],
    ],
    rows: [
      ...ways("More of this campaign", more),
      ...buttons(
        offer?.button,
        isGm && button("Set up a game", controls.setUp.id({}), isBlank(ctx) ? "main" : "plain"),
        button("House rules", showHouseRules.id({})),
        button("Workshop", showWorkshop.id({})),
        button("Files", showFiles.id({})),
      ),
    ],
  };
}

export function peopleScreen(ctx: Context): Screen {
  const { campaign, guild, isGm, member: reader } = ctx;
  const { managesServer } = reader;
  const mayBind = isGm || managesServer;
  return {
    heading: "GMs and channels",
    groups: [
      [gmsText(campaign), !managesServer && small("Someone with Manage Server appoints them.")],
      [
        channelsText(ctx, campaign, guild.bindings()),
        small("Channels need binding only where a server has several campaigns."),
      ],
    ],
    rows: [
      ...buttons(
        managesServer && button("Add a GM", controls.addGm.id({})),
        managesServer && namedGms(campaign).length > 0 && button("Remove a GM", controls.removeGm.id({})),
        !managesServer && campaign.gms.includes(reader.id) && button("Step down", controls.stepDown.id({})),
      ),
      ...buttons(
        mayBind && button("Bind a channel", controls.addChannel.id({})),
        mayBind &&
          Object.keys(campaign.channels).length > 0 &&
          button("Unbind a channel", controls.removeChannel.id({})),
      ),
    ],
    back: showCampaign.id({}),
  };
}

export function campaignsScreen(ctx: Context, { page }: Paged): Screen {
  const { campaign, guild, isGm, request, member: reader } = ctx;
  const bindings = guild.bindings();
  const here = campaignAt(guild, request.channel.lineage);
  const all = guild.campaigns();
  const { shown, line, turns } = pageOf(all, CAMPAIGNS_A_PAGE, page, (to) => controls.showCampaigns.id({ page: to }));
  const texts = shown
    .flatMap(({ id }) => campaignOf(ctx, id) ?? [])
    .map((one) => [
      dotted([
        bold(one.name),
        `Day ${guild.records(one.id).section("calendar").day}`,
        one.id === here && "played here",
      ]),
      gmsText(one),
      channelsText(ctx, one, bindings),
    ]);
  const mayDelete = (isGm || reader.managesServer) && (all.length > 1 || !isBlank(ctx));
  return {
    heading: "Campaigns in this server",
    groups: [...texts, [line]],
    rows: [
      ...buttons(
        reader.managesServer && button("New campaign", controls.newCampaign.id({})),
        isGm && button(`Rename ${campaign.name}`, controls.renameCampaign.id({})),
        mayDelete && button(`Delete ${campaign.name}`, controls.askToDelete.id({}), "grave"),
      ),
      ...buttons(...turns),
    ],
    back: showCampaign.id({}),
  };
}

export function deletionPosts(name: string): Post[] {
  const question = `Delete ${bold(name)}, with its characters, bestiary and history? This cannot be undone. /campaign export keeps a copy.`;
  return confirmation(question, "Delete campaign", controls.deleteCampaign.id({}));
}
