/** Errands that stop the bot or move a campaign. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import sharp from "sharp";
import type { MemberFile } from "../../standin/resolved.js";
import type { Values } from "../../standin/slash.js";
import { isRefusal } from "../ledger.js";
import { type Errand, type Script, Thwarted } from "./script.js";

async function download({ gm }: Script, line: string, values?: Values): Promise<MemberFile> {
  const { messages, text } = await gm.types(line, values);
  const [file] = messages.flatMap(({ files }) => files);
  if (!file) throw new Error(`/${line} gave no file: ${text}`);
  return file;
}

/** Whatever is exported must import, so here a refusal is a fault, unless the campaign has it all already. */
async function upload({ gm, sitting }: Script, line: string, file: MemberFile): Promise<void> {
  const answer = await gm.tries(line, { file });
  if (isRefusal(answer) && !answer.text.includes("nothing changed"))
    sitting.failOn([`/${line} refused an export: ${answer.text}`]);
  if (answer.text.includes("would replace")) await gm.presses(answer, "add-pack");
  sitting.tally.count("exports imported");
}

/** An import takes a free name, and makes the importer a GM. */
function contentsOf({ data }: MemberFile): unknown {
  const { campaign, ...rest } = JSON.parse(Buffer.from(data).toString());
  return { ...rest, campaign: { ...campaign, name: "", gms: [] } };
}

export const copyTheCampaign: Errand = async (script) => {
  const file = await download(script, "campaign export");
  await script.aside(async () => {
    await upload(script, "campaign import", file);
    if (!isDeepStrictEqual(contentsOf(await download(script, "campaign export")), contentsOf(file)))
      script.sitting.failOn(["an imported campaign is not the one that was exported"]);
  });
};

export const takeUpTodaysPreset: Errand = (script) =>
  script.aside(async () => {
    const old = JSON.parse(
      readFileSync(join(import.meta.dirname, "../../released/version-2/muse.campaign.json"), "utf8"),
    );
    old.campaign.name = script.fresh("Studio");
    Object.assign(old.campaign.settings, { advancement: "milestone", "sheet-edits": "open" });
    await upload(script, "campaign import", { name: "old.json", data: Buffer.from(JSON.stringify(old)) });
    await script.gm.presses(await script.gm.types("campaign show"), "newer-preset");
  });

/** Play goes on in the copy. */
export const moveTheCampaign: Errand = async (script) =>
  upload(script, "campaign import", await download(script, "campaign export"));

export const takeItToAnotherTable: Errand = async (script) => {
  const { gm, hero } = script;
  const files = {
    "workshop import": await download(script, "workshop export"),
    "campaign tables": await download(script, "campaign tables"),
    "npc import": await download(script, "npc export"),
    "character import": await download(script, "character export", { name: hero }),
  };
  await script.aside(async () => {
    await gm.types("campaign create", { name: script.fresh("Abroad") });
    for (const [line, file] of Object.entries(files)) await upload(script, line, file);
  });
};

/** A call waits while the bot is off, is reminded of once, and can still be answered. */
export const sleepOnIt: Errand = async ({ gm, player, hero, sitting }) => {
  const { at } = sitting;
  await gm.tries("campaign set", { setting: "reminders", value: "2" });
  const call = await gm.types("gm call", { trait: "Awareness", target: hero });
  // Another campaign's reminders may fall due in the same hours. A button's id names its campaign.
  const campaignId = Object(call.messages.flatMap(({ controls }) => controls)[0]).custom_id?.split(":")[1];
  const remindersIn = (sent: string[]) => sent.filter((message) => message.includes(`"1:${campaignId}:`)).length;
  const sent = await sitting.lull("restart after 3 hours", async () => {
    await at.stop();
    await at.wait(3);
    await at.start();
  });
  const reminders = remindersIn(sent);
  sitting.tally.count("restarts");
  sitting.tally.count("reminders", reminders);
  if (reminders === 0) throw new Thwarted("No reminder came");
  if (remindersIn(await sitting.lull("3 hours", () => at.wait(3))) > 0) sitting.failOn(["a reminder came twice"]);
  await player.presses(call, "call");
};

/** Noise cannot be packed small, so a few such maps are too many for the campaign's own file. */
function noisyMap(seed: string): Promise<Buffer> {
  const pixels = createHash("shake256", { outputLength: 800 * 800 * 3 }).update(seed);
  return sharp(pixels.digest(), { raw: { width: 800, height: 800, channels: 3 } })
    .png()
    .toBuffer();
}

export const moveAnAtlas: Errand = (script) =>
  script.aside(async () => {
    const { gm, sitting } = script;
    await gm.types("campaign create", { name: script.fresh("Atlas") });
    for (const title of ["North", "East", "South", "West", "Above", "Below"])
      await gm.types("note add", { title, picture: { name: "map.png", data: await noisyMap(title) } });
    const exported = async (): Promise<MemberFile[]> => {
      const first = await gm.types("campaign export");
      const answers = [first, await gm.presses(first, "export-pictures")];
      return answers.flatMap(({ messages }) => messages.flatMap(({ files }) => files));
    };
    const files = await exported();
    await script.aside(async () => {
      for (const file of files) await upload(script, "campaign import", file);
      if (!isDeepStrictEqual((await exported())[1]?.data, files[1]?.data))
        sitting.failOn(["an imported campaign lacks pictures that were exported"]);
    });
  });
