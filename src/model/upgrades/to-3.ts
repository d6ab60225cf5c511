/** Format 3 stores the sections of a campaign apart. */
import { type Json, objectsIn, take } from "./json.js";
import { describeDice } from "./to-3-dice.js";

export function toFormat3(bundle: Json): void {
  splitCampaign(bundle);
  describeDice(bundle);
}

function splitCampaign(bundle: Json): void {
  for (const campaign of objectsIn(bundle.campaign)) {
    bundle.sections = [
      { id: "calendar", day: take(campaign, "day") },
      { ...objectsIn(take(campaign, "sessions"))[0], id: "sessions" },
      { id: "stash", items: take(campaign, "stash") },
      { id: "party", tracks: take(campaign, "partyTracks") },
    ];
  }
}
