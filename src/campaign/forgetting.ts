/** Erasing a member from one server. */
import { GMS } from "../engine/audience.js";
import { SOMEONE } from "../engine/lines.js";
import { isBlank } from "../engine/opening.js";
import { removeCharacter } from "../engine/prompts.js";
import type { Step, Table } from "../engine/table.js";
import { declaredIn } from "../rules/encounter.js";
import { sameName } from "../rules/names.js";
import { UNDO_REACH } from "../store/before-images.js";
import { eraseFromEntry, mentionsAny } from "./erased-entry.js";
import { eraseNotes } from "./notes/writing.js";

export { RETENTION_DAYS } from "../store/erasure.js";

interface Job {
  step: Step;
  actIn(campaignId: string, work: (table: Table) => void): Promise<void>;
}

/** Others may have typed a name in any case, and SQLite folds only ASCII letters. */
const spellings = (name: string): string[] =>
  /^[ -~]*$/.test(name) ? [name] : [name, name.toLowerCase(), name.toUpperCase()];

/** Documents go first, a campaign at a time. The log follows in slices, and if that is cut short, forgetting again finishes it. */
export async function forget({ step, actIn }: Job): Promise<void> {
  const campaigns = await step((table) =>
    table.guild.campaigns().filter(({ id }) => id !== table.campaign.id || !isBlank(table)),
  );
  const erased: { campaignId: string; names: string[]; last: number }[] = [];
  for (const { id: campaignId } of campaigns)
    await actIn(
      campaignId,
      (table) => void erased.push({ campaignId, names: eraseDocuments(table), last: table.transaction.entry }),
    );

  for (const { campaignId, names, last } of erased) {
    for (let after = 0; after < last; ) {
      after = await step(({ guild, member }) => {
        const { log } = guild.records(campaignId);
        const through = log.sliceEnd(after) ?? last;
        const clues = [member.id, ...names.flatMap(spellings).map((name) => JSON.stringify(name).slice(1, -1))];
        const entries = new Map(
          clues.flatMap((clue) => log.holding(clue, after, through)).map((entry) => [entry.number, entry]),
        );
        for (const entry of entries.values()) {
          const without = eraseFromEntry(entry, member.id, names);
          if (JSON.stringify(without) !== JSON.stringify(entry)) log.rewrite(without);
        }
        return through;
      });
    }
  }
}

/** Gives the names of the member's characters. */
function eraseDocuments(table: Table): string[] {
  const { records, member, campaign } = table;
  const own = records.charactersOf(member.id);
  for (const character of own) {
    removeCharacter(table, character);
    const clues = [character.id, ...spellings(character.name)].map((clue) => JSON.stringify(clue));
    for (const other of clues.flatMap((clue) => records.charactersHolding(clue)))
      for (const mechanic of table.game.mechanics) mechanic.forget?.(other, character);
    for (const prompt of records.promptsHolding(JSON.stringify(character.name)))
      if ("enemy" in prompt && prompt.enemy === character.name) prompt.enemy = SOMEONE;
  }
  const names = own.map(({ name }) => name);
  if (names.length > 0) eraseMentions(table, names);
  for (const borrowed of records.charactersHolding(member.id))
    if (borrowed.lentTo === member.id) borrowed.lentTo = undefined;
  for (const encounter of records.encountersHolding(member.id))
    if (encounter.gmId === member.id) encounter.gmId = undefined;
  eraseNotes(table);
  campaign.gms = campaign.gms.filter((id) => id !== member.id);

  // Before-images may hold what is erased, so they go too. A campaign that the member had no part in keeps its undo.
  const last = records.log.lastNumber();
  const tookPart = records.save().length > 0 || records.log.holds(member.id, last - UNDO_REACH, last);
  records.log.images.drop(0, tookPart ? last : last - UNDO_REACH);
  records.pictures.sweep();
  if (tookPart) table.emit({ type: "member-forgotten" }, GMS);
  return names;
}

/** Others' saved rolls and whatever is waiting keep typed words, which would bring a name back into the log. */
function eraseMentions({ records }: Table, names: string[]): void {
  const saved = records.charactersWithAny("savedRolls").flatMap(({ savedRolls }) => savedRolls);
  for (const roll of saved) if (names.some((name) => roll.enemy && sameName(name, roll.enemy))) roll.enemy = SOMEONE;
  const actions = records.runningEncounters().flatMap((one) => [...declaredIn(one), ...one.lastActions]);
  for (const one of [...saved, ...actions, ...records.promptsHolding('"note":')])
    if ("note" in one && one.note && mentionsAny(one.note, names)) one.note = undefined;
}
