/** Erasing a member from one server. */
import { GMS, isPersonal, withoutMember } from "../../engine/audience.js";
import type { Context, Step } from "../../engine/context.js";
import { SOMEONE } from "../../engine/lines.js";
import { isBlank } from "../../engine/opening.js";
import { removeCharacter } from "../../engine/prompts.js";
import { declaredIn } from "../../model/encounter.js";
import { UNDO_REACH } from "../../store/before-images.js";
import { LuckTotals } from "../../store/luck-totals.js";
import { eraseFromEntry } from "./erased-entry.js";

export { RETENTION_DAYS } from "../../store/erasure.js";

interface Job {
  step: Step;
  actIn(campaignId: string, work: (ctx: Context) => void): Promise<void>;
}

/** Documents go first, a campaign at a time. The log follows in slices, and if that is cut short, forgetting again finishes it. */
export async function forget({ step, actIn }: Job): Promise<void> {
  const campaigns = await step((ctx) =>
    ctx.guild.campaigns().filter(({ id }) => id !== ctx.campaign.id || !isBlank(ctx)),
  );
  const erased: { campaignId: string; last: number }[] = [];
  for (const { id: campaignId } of campaigns)
    await actIn(campaignId, (ctx) => {
      eraseDocuments(ctx);
      erased.push({ campaignId, last: ctx.transaction.entry });
    });

  for (const { campaignId, last } of erased) {
    for (let after = 0; after < last; ) {
      after = await step(({ guild, member }) => {
        const { log } = guild.records(campaignId);
        const through = log.sliceEnd(after) ?? last;
        for (const entry of log.holding(member.id, after, through)) {
          const without = eraseFromEntry(entry, member.id);
          if (JSON.stringify(without) !== JSON.stringify(entry)) log.rewrite(without);
        }
        return through;
      });
    }
  }
  // Luck goes last, as it could otherwise be added up again from the member's entries.
  await step(({ guild, member }) => {
    for (const { id } of guild.campaigns()) new LuckTotals(guild.records(id).scope).drop(member.id);
  });
}

function eraseDocuments(ctx: Context): void {
  const { records, member, campaign } = ctx;
  for (const character of records.charactersOf(member.id)) {
    removeCharacter(ctx, character);
    for (const other of records.characters.holding(JSON.stringify(character.id)))
      if (other.bond?.id === character.id) other.bond = { name: SOMEONE };
  }
  for (const borrowed of records.characters.holding(member.id))
    if (borrowed.lentTo === member.id) borrowed.lentTo = undefined;
  const encounters = records.encounters.holding(member.id);
  for (const encounter of encounters) if (encounter.gmId === member.id) encounter.gmId = undefined;
  const actions = encounters.flatMap((one) => [...declaredIn(one), ...one.lastActions]);
  for (const one of [...actions, ...records.prompts.holding(member.id)])
    if ("noteBy" in one && one.noteBy === member.id) Object.assign(one, { note: undefined, noteBy: undefined });
  eraseNotes(ctx);
  campaign.gms = campaign.gms.filter((id) => id !== member.id);

  // Before-images may hold what is erased, so they go too. A campaign that the member had no part in keeps its undo.
  const last = records.log.lastNumber();
  const tookPart = records.save().length > 0 || records.log.holds(member.id, last - UNDO_REACH, last);
  records.log.images.drop(0, tookPart ? last : last - UNDO_REACH);
  records.pictures.sweep();
  if (tookPart) ctx.emit({ type: "member-forgotten" }, GMS);
}

/** Erases a member's notes, but for those that they wrote as a GM or that another has added to, which lose their name. */
function eraseNotes({ records, member }: Context): void {
  for (const note of records.notes.holding(member.id)) {
    const { author, audience } = note;
    const theirs = author?.id === member.id;
    if (theirs) note.author = undefined;
    note.audience = withoutMember(audience, member.id);
    if (theirs && (isPersonal(audience) || !(author.isGm || note.coWritten))) records.notes.remove(note.id);
  }
}
