/** `sixfold restore`. What was erased after the backup was made is erased from it before it takes the database's place. */
import { randomUUID } from "node:crypto";
import { existsSync, lstatSync, realpathSync } from "node:fs";
import { pino } from "pino";
import type { Step } from "../../engine/context.js";
import { SOMEONE } from "../../engine/lines.js";
import { forget } from "../../features/privacy/forgetting.js";
import type { Interaction } from "../../kit/interaction.js";
import { counted } from "../../rules/words.js";
import { COPIES_KEPT_DAYS } from "../../store/backups.js";
import { openDatabase } from "../../store/database.js";
import { purge } from "../../store/erasure.js";
import { type Erased, erasedSince } from "../../store/erasure-list.js";
import { lockDatabase } from "../../store/lock.js";
import { restoreDatabase } from "../../store/restore.js";
import { scrub } from "../../store/scrubbing.js";
import { Store } from "../../store/store.js";
import { App } from "../app/app.js";
import { Failure } from "./failure.js";

/** With `undelete`, campaigns that were deleted come back. A member who was forgotten never does. */
export async function restore(database: string, file: string, undelete: boolean): Promise<string> {
  const unlock = lockDatabase(database);
  if (!unlock) throw new Failure(`A bot is running on ${database}. Stop it, then restore.`);
  try {
    const isLink = existsSync(database) && lstatSync(database).isSymbolicLink();
    const lines = [`${database} is restored from ${file}, with new seeds for the dice.`];
    const kept = await restoreDatabase(file, isLink ? realpathSync(database) : database, new Date(), async (staged) => {
      const store = new Store(openDatabase(staged));
      lines.push(...(await eraseAgain(store, database, undelete).finally(() => store.close())));
    });
    if (kept) lines.push(`For ${COPIES_KEPT_DAYS} days, the database that it replaced is kept as ${kept}.`);
    return lines.join("\n");
  } finally {
    unlock();
  }
}

/** Gives the lines that say what it did. */
async function eraseAgain(store: Store, database: string, undelete: boolean): Promise<string[]> {
  const erased = erasedSince(store.db, database);
  const isCampaign = ({ guildId, id }: Erased): boolean => !!store.guild(guildId).records(id).campaigns.get(id);
  const members = erased.filter((one) => !isCampaign(one));
  const campaigns = undelete ? [] : erased.filter(isCampaign);
  for (const member of members) await forgetAgain(store, member);
  for (const { guildId, id } of campaigns) store.guild(guildId).setState(id, "deleted");
  await purge(store);
  if (erased.length > 0) await scrub(store, Number.POSITIVE_INFINITY);
  return [
    members.length > 0 && `Forgotten again: ${counted(members.length, "member")}.`,
    campaigns.length > 0 &&
      `Deleted again: ${counted(campaigns.length, "campaign")}. If that was a mistake, restore with --undelete.`,
  ].filter((line) => typeof line === "string");
}

/** As if the member had typed it, in no channel. */
async function forgetAgain(store: Store, { guildId, id }: Erased): Promise<void> {
  const app = new App(store, pino({ enabled: false }));
  const asked = (): Interaction => ({
    id: randomUUID(),
    guildId,
    channel: { id: "0", lineage: [], isThread: false },
    member: { id, name: SOMEONE, roleIds: [], managesServer: false },
    canAttach: false,
    input: { kind: "command", path: ["privacy", "forget"], values: {} },
  });
  const step: Step = (work) => app.step(asked(), undefined, work);
  await forget({ step, actIn: async (campaignId, work) => void (await app.act(asked(), campaignId, work)) });
}
