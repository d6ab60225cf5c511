/** Ready phrases in one campaign's own names: for menus and suggestions, and to show someone who is stuck. */

import { keyOf, type Named } from "../../model/names.js";
import type { Owner, Vocabulary } from "./vocabulary.js";

export interface Family {
  /** What phrases of this kind do. */
  about: string;
  phrases: string[];
}

export function familiesOf({ sheet, tracks, tribulations, tables }: Vocabulary, owner: Owner): Family[] {
  const each = (named: Named[], ...forms: string[]): string[] =>
    named.flatMap(({ name }) => forms.map((form) => form.replace("…", () => name)));
  const traits = sheet.traits.map((name) => ({ name }));
  const all = [{ name: "all" }, ...traits];
  const amounts = ["1", "2", "3", "1d6", "2d6"].map((name) => ({ name }));
  const counts = tracks.filter(({ threats }) => !threats?.length);
  const isThing = owner === "ability" || owner === "item";
  const always = isThing ? "always " : "";
  const families: [wanted: boolean, about: string, phrases: string[]][] = [
    [isThing, "Attack", each(traits, "attack …")],
    [isThing, "Roll a trait", each(traits, "roll …")],
    [true, "Do damage", each(amounts, "damage …", "damage … fire", "damage … psychological")],
    [true, "Heal", each(amounts, "heal …")],
    [
      isThing,
      "Go by the successes",
      ["damage 1 per success", "damage 2 per success", "heal 1 per success", "no damage"],
    ],
    [true, "Give a tribulation", [...each(tribulations, "give …"), "give Blessed +1 all for 3 rounds"]],
    [true, "End a tribulation", each(tribulations, "end …")],
    [true, "Move a track", each(tracks, "… +1", "… -1")],
    [isThing, "Cost something", each(counts, "cost 1 …", "cost 2 …")],
    [isThing, "Add dice when it is used", each(all, "+1 …", "+2 …")],
    [owner !== "outcome", "Always change dice", each(all, `${always}+1 …`, `${always}-1 …`)],
    [owner !== "outcome", "Make immune", [...each(tribulations, "immune …"), "immune fire"]],
    [owner !== "outcome", "Each round", ["each round damage 1", "each round heal 1"]],
    [true, "Test nerves", tracks.flatMap(({ name, threats = [] }) => each(threats, `${keyOf(name)} …`))],
    [true, "Call for a roll", each(traits, "call …")],
    [true, "Roll on a table", each(tables, "table …")],
  ];
  return families.flatMap(([wanted, about, phrases]) => (wanted && phrases.length > 0 ? { about, phrases } : []));
}
