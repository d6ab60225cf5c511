/** Once an encounter, a character may take one action to aid their Bond, whatever the turn order. */
import { type Encounter, placeOf } from "../../model/encounter.js";
import type { Ruleset } from "../../rules/ruleset.js";

/** With bonds off there is no aid, whatever is stored. */
export function aidOf(encounter: Encounter, id: string, { bonds }: Ruleset): "unspent" | "open" | "spent" | undefined {
  return bonds === "on" ? placeOf(encounter, id)?.aid : undefined;
}

export const hasAidOpen = (encounter: Encounter, id: string, rules: Ruleset): boolean =>
  aidOf(encounter, id, rules) === "open";

export function setAid(encounter: Encounter, id: string, aid: "open" | "spent"): void {
  const place = placeOf(encounter, id);
  if (place) place.aid = aid;
}

/** An aid that was opened and not used is lost with the round. */
export function closeAids({ places }: Encounter): void {
  for (const place of places) if (place.aid === "open") place.aid = "spent";
}
