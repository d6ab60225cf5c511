import { change, joined, say, strong } from "../../engine/lines.js";
import { said, type WordsFor } from "../../engine/passages.js";
import type { campaignEvents } from "../../model/campaign-events.js";
import type { Events } from "../../model/events.js";
import { agreeing, counted } from "../../rules/words.js";
import { healingLines } from "../combat/words.js";

const heldWords = (held: Events["campaign-created"]["held"]): string | undefined =>
  held && ` Until ${held.encounter} ends, commands beside its board still go to ${held.campaign}.`;

export const campaignWords: WordsFor<typeof campaignEvents> = {
  "campaign-created": ({ name, held }) =>
    said(
      say`${strong(name)} is a new campaign, played in this channel. Appoint its GMs with /campaign gm add.${heldWords(held)}`,
    ),
  "campaign-imported": ({ name, characters, npcs, encounters, held }) =>
    said(
      say`${strong(name)} is imported as a new campaign, played in this channel, with ${counted(characters, "character")} and ${counted(npcs, "NPC")}.${encounters > 0 && " /encounter show brings back the board of a running encounter."}${heldWords(held)}`,
    ),
  "campaign-renamed": ({ name }) => said(say`This campaign is now called ${strong(name)}.`),
  "campaign-deleted": ({ name }) => said(say`${strong(name)} is deleted.`),
  "gm-changed": ({ campaign, gm, appointed }) =>
    said(say`${gm} is ${appointed ? "now" : "no longer"} a GM of ${strong(campaign)}.`),
  "channel-changed": ({ campaign, channelId, bound }) =>
    said(say`${{ channelId }} ${bound ? "now belongs" : "is no longer bound"} to ${strong(campaign)}.`),
  "days-passed": ({ day }) => {
    const days = day.to - day.from;
    return { topic: "time", line: say`${counted(days, "day")} ${agreeing(days, "passes", "pass")}: ${change(day)}.` };
  },
  rested: ({ who, healings }) => ({
    topic: "heal",
    line: say`${who} rests${healings.length > 0 && say`: ${joined(healings.flatMap(healingLines))}`}.`,
  }),

  "member-forgotten": () => said(say`A member is forgotten, with their characters.`),
};
