/** What is stored about a member in one server. */
import type { Step } from "../../engine/context.js";

/** Counting reads no entry's text, so its slices can be long. */
const SLICE = 2000;

export interface Holding {
  campaign: string;
  characters: string[];
  notes: number;
  portraits: number;
  entries: number;
  gm: boolean;
}

export async function seeHoldings(step: Step): Promise<Holding[]> {
  const holdings: Holding[] = [];
  for (const { id, name } of await step(({ guild }) => guild.campaigns())) {
    const { last, ...held } = await step(({ guild, member }) => {
      const records = guild.records(id);
      return {
        characters: records.cast().flatMap((one) => (one.playerId === member.id ? one.name : [])),
        notes: records.notes.countBy(member.id),
        portraits: records.pictures.portraitsOf(member.id),
        gm: records.campaigns.get(id)?.gms.includes(member.id) ?? false,
        last: records.log.lastNumber(),
      };
    });
    let entries = 0;
    for (let after = 0; after < last; after += SLICE)
      entries += await step(({ guild, member }) => guild.records(id).log.countBy(member.id, after, after + SLICE));
    holdings.push({ campaign: name, entries, ...held });
  }
  return holdings;
}
