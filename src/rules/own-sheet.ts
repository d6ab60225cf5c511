/** A sheet of a campaign's own, as the rules use it. */

import { type OwnSheet, type Role, roles } from "../model/own-sheet.js";
import { layOut, type SheetKind } from "./traits.js";

export function sheetKindOf({ traits, start, max, standIns }: OwnSheet): SheetKind {
  const layout = layOut(traits, [...Object.entries(standIns), ["Recovery", standIns.survival]]);
  return { id: "own", ...layout, start, max, base: 0, allowance: 0, apart: [], standIns };
}

const uses: Record<Role, string> = {
  might: "Might (attacks, Counter, load)",
  endurance: "Endurance (fear, Resist, load, Life Points)",
  swiftness: "Swiftness (Dodge, initiative)",
  survival: "Survival (healing)",
  awareness: "Awareness",
  sage: "Sage",
  subterfuge: "Subterfuge",
};

/** Each trait that stands in, with what it stands for and where the rules roll that. */
export function standInsOf(standIns: Record<string, string>): { trait: string; standsFor: string[] }[] {
  return [...new Set(roles.flatMap((role) => standIns[role] ?? []))].map((trait) => ({
    trait,
    standsFor: roles.filter((role) => standIns[role] === trait).map((role) => uses[role]),
  }));
}
