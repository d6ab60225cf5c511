/** The end of an evening: every die that was seen to fall must be in a proof that holds. */
import { streams } from "../../src/model/entry.js";
import type { Answer } from "../standin/index.js";
import { isGmOf } from "./secrets.js";
import type { Sitting } from "./sitting.js";

/** Has a GM of each campaign unseal both streams, and fetch the proof of every seed. */
export async function prove(sitting: Sitting): Promise<void> {
  const { referee, tally, guild } = sitting;
  const source = (await sitting.ask(sitting.gm, guild.general, "help")).message;
  // A campaign's only GMs may be a role that nobody holds.
  sitting.gm.roles.push(...guild.roles.filter((role) => !sitting.gm.roles.includes(role)));
  for (const campaign of referee.campaigns) {
    const gm = [...guild.members.values()].find((member) => isGmOf(campaign, member)) ?? sitting.gm;
    for (const stream of streams) {
      const last = referee.seedInUse(campaign.id, stream);
      await sitting.press(gm, source, `1:${campaign.id}:unseal:${stream}:${last}`);
      const files: Buffer[] = [];
      for (let id: string | undefined = `1:${campaign.id}:proof:${stream}:1:${last}`; id; ) {
        const { messages }: Answer = await sitting.press(gm, source, id);
        files.push(...messages.flatMap((message) => message.files.map(({ data }) => data)));
        const next = messages
          .flatMap(({ controls }) => controls)
          .find((one) => "label" in one && one.label === "Next part");
        id = next && "custom_id" in next ? next.custom_id : undefined;
      }
      const { proved, faults } = referee.ledger.judgeProofs(campaign.id, stream, files);
      sitting.failOn(faults);
      tally.count(`${stream} rolls proved`, proved);
    }
  }
}
