/** A sheet of a campaign's own, as the rules use it. */

import { capitalised } from "../model/names.js";
import { type OwnSheet, type Role, roles } from "../model/own-sheet.js";
import type { Settings } from "../model/settings.js";
import { layOut, type SheetKind } from "./traits.js";

export function sheetKindOf(sheet: OwnSheet, id: string = "own"): SheetKind {
  const { traits, start, max, standIns, allowance = 0, weapons, life, gearBonus, advice, points, aliases = [] } = sheet;
  const layout = layOut(traits, [...aliases, ...Object.entries(standIns), ["Recovery", standIns.survival]]);
  const heads = traits.filter(({ expertises }) => expertises.length > 0);
  const tallies = sheet.tallies ? new Map(heads.map(({ name, expertises }) => [name, expertises])) : undefined;
  const numbers = { start, max, base: 0, allowance, life, gearBonus };
  return {
    id,
    ...layout,
    ...numbers,
    apart: [],
    standIns,
    weapons,
    tallies,
    advice,
    points,
    uses: new Map(sheet.uses),
  };
}

type InPlay = Pick<Settings, "defence" | "encumbrance" | "fear" | "health"> & { sheet: SheetKind };

/** Where the rules that are in play roll each trait. */
function usesIn({ defence, encumbrance, fear, health, sheet }: InPlay): Partial<Record<Role, (string | false)[]>> {
  const [defends, load] = [defence !== "none", encumbrance === "on" && "load"];
  return {
    might: ["attacks", defends && "Counter", load],
    endurance: [
      fear === "on" && "fear",
      defends && "Resist",
      load,
      health === "life-points" && !sheet.life && "Life Points",
    ],
    swiftness: [defends && "Dodge", "initiative"],
    survival: ["healing"],
  };
}

/** Each trait that stands in, with what it stands for and where the rules roll that. */
export function standInsOf(standIns: Record<string, string>, rules: InPlay): { trait: string; standsFor: string[] }[] {
  const uses = usesIn(rules);
  const inWords = (role: Role): string => {
    const where = uses[role]?.filter(Boolean).join(", ");
    return where ? `${capitalised(role)} (${where})` : capitalised(role);
  };
  return [...new Set(roles.flatMap((role) => standIns[role] ?? []))].map((trait) => ({
    trait,
    standsFor: roles.filter((role) => standIns[role] === trait).map(inWords),
  }));
}
