/** A rule line knows a track or a table by its name, as a pack holds no ids. So a new name is written into each line. */
import type { Phrase } from "../model/effects.js";
import { limits } from "../model/limits.js";
import { sameName } from "../model/names.js";
import { DOES } from "../model/random-tables.js";
import { writeLine } from "../rules/rule-line/write.js";
import type { Context } from "./context.js";

interface Renaming {
  /** The phrases in which the name means what was renamed. */
  deeds: Phrase["do"][];
  former: string;
  name: string;
  /** The new name then stays out of what players can read. */
  secret?: boolean | undefined;
}

/** Any document with a rule line has this in its text. */
const PHRASE = '"do":';

export function renameInRuleLines({ campaign, records }: Context, { deeds, former, name, secret }: Renaming): void {
  const renameIn = (part: unknown): void => {
    if (typeof part !== "object" || part === null) return;
    const isPhrase = "do" in part && deeds.some((deed) => deed === part.do);
    if (isPhrase && "name" in part && sameName(String(part.name), former)) part.name = name;
    for (const inner of Object.values(part)) renameIn(inner);
  };
  // A ruleset is made anew only when its parts are replaced.
  Object.assign(campaign, structuredClone({ tracks: campaign.tracks, tables: campaign.tables }));
  renameIn([campaign.tracks, records.characters.holding(PHRASE).filter(({ npc }) => npc || !secret)]);
  if (!secret)
    renameIn([campaign.tables, records.section("stash"), records.runningEncounters(), records.prompts.holding(PHRASE)]);

  // A table's entry also has its line in words, which are read again when the table is edited.
  for (const entry of records.randomTables.holding(PHRASE).flatMap(({ entries }) => entries)) {
    const [, , text, does] = entry;
    const before = writeLine(does);
    renameIn(does);
    const written = `${text.split(DOES)[0]}Does: ${writeLine(does)}`;
    if (writeLine(does) !== before && written.length <= limits.entryText) entry[2] = written;
  }
}
