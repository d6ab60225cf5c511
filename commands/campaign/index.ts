import { cancelControl, showCampaign } from "../../src/engine/controls.js";
import { requireManager } from "../../src/engine/rights.js";
import * as controls from "../../src/features/campaigns/controls.js";
import * as files from "../../src/features/campaigns/file-screens.js";
import { packPictures, restorePictures } from "../../src/features/campaigns/pictures.js";
import * as campaigns from "../../src/features/campaigns/play.js";
import * as screens from "../../src/features/campaigns/screens.js";
import * as transfer from "../../src/features/campaigns/transfer.js";
import { fileName, uploaded, written } from "../../src/features/uploads/transfers.js";
import { writeTables } from "../../src/features/workshop/files.js";
import { currentTables, replaceTables, setSetting } from "../../src/features/workshop/house-rules.js";
import { applyNewerPreset, applyPreset } from "../../src/features/workshop/packs.js";
import { SHEET_TEXT } from "../../src/features/workshop/rule-screens.js";
import { newerPresetControl } from "../../src/features/workshop/screens.js";
import { presets } from "../../src/features/workshop/shipped.js";
import { defineSheet, readTraits } from "../../src/features/workshop/typed-sheet.js";
import { channel, choice, file, integer, member, required, role, text } from "../../src/kit/options.js";
import { limits } from "../../src/model/limits.js";
import { settingNames, valuesOf } from "../../src/model/settings.js";
import { namesIn } from "../../src/model/traits.js";
import { writeTraits } from "../../src/rules/describe.js";
import { type CommandSet, command, group, on } from "../shared/kit.js";
import { name } from "../shared/options.js";
import { afterReading, closed, downloadLater, privateText } from "../shared/replies.js";
import { type Names, namesOf } from "../shared/suggest.js";
import { campaignDice, diceOpener } from "./dice.js";
import { fileControls } from "./files.js";
import { keepingControls } from "./keeping.js";
import { setUpControls } from "./set-up.js";

const gm = { member: member("A member"), role: role("Everyone with this role") };
const bound = { channel: channel("A channel or a category, if not this channel") };

const values: Names = (_table, _typed, { setting }) => {
  const known = settingNames.find((one) => one === setting);
  if (known === "reminders") return ["off", "12 hours", "1 day", "2 days", "3 days", "1 week"];
  const allowed = known ? valuesOf(known) : [];
  return Array.isArray(allowed)
    ? allowed
    : Array.from({ length: Math.min(allowed.max - allowed.min + 1, 25) }, (_, at) => String(allowed.min + at));
};

const LONGEST_SUGGESTION = 100;

/** The sheet as it stands, so that changing one option needs no retyping. */
const currentTraits: Names = ({ campaign: { ownSheet } }) =>
  [writeTraits(ownSheet?.traits ?? [])].filter((list) => list && list.length <= LONGEST_SUGGESTION);

const typedTraits: Names = (_table, _typed, { names }) =>
  typeof names === "string" ? namesIn(readTraits(names)).filter((one) => one.length <= limits.name) : [];

const standIn = (role: string): ReturnType<typeof name> => name(`The trait that stands for ${role}`, typedTraits);

export const campaignCommands: CommandSet = {
  command: group("campaign", "Campaigns, their GMs, channels, house rules and files", [
    command({
      name: "show",
      description: "Show which game is played, with its house rules, GMs and files",
      options: {},
      run: () => ({ screen: showCampaign.id({}) }),
    }),
    command({
      name: "list",
      description: "List this server's campaigns",
      at: "/campaign show › Campaigns",
      options: {},
      run: () => ({ screen: controls.showCampaigns.id({}) }),
    }),
    command({
      name: "create",
      description: "Start another campaign, played in this channel",
      at: "/campaign show › Campaigns › New campaign",
      options: { name: required(name("Its name")) },
      run: campaigns.createCampaign,
    }),
    command({
      name: "rename",
      description: "Rename this campaign",
      at: "/campaign show › Campaigns › Rename",
      options: { name: required(name("Its new name")) },
      run: campaigns.renameCampaign,
    }),
    group("gm", "This campaign's GMs", [
      command({
        name: "add",
        description: "Appoint a GM",
        at: "/campaign show › GMs and channels › Add a GM",
        options: gm,
        run: (ctx, who) => campaigns.appointGm(ctx, who, true),
      }),
      command({
        name: "remove",
        description: "Remove a GM",
        at: "/campaign show › GMs and channels › Remove a GM",
        options: gm,
        run: (ctx, who) => campaigns.appointGm(ctx, who, false),
      }),
    ]),
    group("channel", "Where this campaign is played", [
      command({
        name: "add",
        description: "Bind a channel or a category to this campaign",
        at: "/campaign show › GMs and channels › Bind a channel",
        options: bound,
        run: campaigns.bindChannel,
      }),
      command({
        name: "remove",
        description: "Unbind a channel or a category",
        at: "/campaign show › GMs and channels › Unbind a channel",
        options: bound,
        run: campaigns.unbindChannel,
      }),
    ]),
    command({
      name: "preset",
      description: "Choose the game, which sets every house rule at once",
      at: "/campaign show › Set up a game",
      options: { name: required(choice("Which preset", namesOf(presets))) },
      run: applyPreset,
    }),
    command({
      name: "set",
      description: "Change one house rule",
      at: "/campaign show › House rules › Change",
      options: {
        setting: required(name("Which rule", () => settingNames)),
        value: required(name("Its new value", values)),
      },
      run: setSetting,
    }),
    command({
      name: "traits",
      description: "Give this campaign a sheet of its own",
      at: "/campaign show › House rules › Sheet of our own",
      options: {
        names: required(text("Such as: Strength (Melee, Stamina), Agility, Wits", SHEET_TEXT, currentTraits)),
        start: integer("The score that each trait starts at", 0, limits.score),
        max: integer("The highest score", 1, limits.score),
        might: standIn("Might, in attacks, Counter and load"),
        endurance: standIn("Endurance, in fear, Resist, load and Life Points"),
        swiftness: standIn("Swiftness, in Dodge and initiative"),
        survival: standIn("Survival, in healing"),
        awareness: standIn("Awareness, which head injuries hinder"),
        sage: standIn("Sage, which head injuries hinder"),
        subterfuge: standIn("Subterfuge, which a heavy load hinders"),
      },
      run: defineSheet,
    }),
    campaignDice,
    command({
      name: "tables",
      description: "Download the tables of fear, injuries, conditions and tribulations, or upload your own",
      at: "/campaign show › Files › The rule tables",
      options: { file: file("The edited file. Leave this out to download it") },
      run(ctx, { file: upload }) {
        const current = currentTables(ctx);
        const words = "Edit these tables, and bring them back with Upload, under Files in /campaign show.";
        if (!upload)
          return downloadLater(words, fileName(ctx.campaign.name, "tables.json"), () => writeTables(current));
        const ownTraits = namesIn(ctx.campaign.ownSheet?.traits ?? []);
        return afterReading(() => uploaded(upload, "readTables", current, ownTraits), replaceTables);
      },
    }),
    command({
      name: "export",
      description: "Download the whole campaign, to move it to another server or host",
      at: "/campaign show › Files › The whole campaign",
      options: {},
      run(ctx) {
        const { packed, pictureFiles } = transfer.packCampaign(ctx);
        const name = fileName(ctx.campaign.name, "campaign.json");
        const posts = files.exportPosts(ctx, pictureFiles);
        return { later: async () => ({ posts: posts({ name, data: await written("writeCampaign", packed) }) }) };
      },
    }),
    command({
      name: "import",
      description: "Bring in a campaign from a file, as a new campaign played in this channel",
      at: "/campaign show › Files › Upload",
      options: { file: required(file("A file from /campaign export")) },
      run(ctx, options) {
        requireManager(ctx, "add a campaign");
        return {
          async later(job) {
            const packed = await uploaded(options.file, "readCampaignPart");
            if (Array.isArray(packed)) return privateText(files.restoredText(await restorePictures(job.step, packed)));
            const id = await transfer.stageCampaign(job.step, packed);
            return job.act((now) => privateText(files.importText(transfer.openStaged(now, id, packed))));
          },
        };
      },
    }),
    command({
      name: "delete",
      description: "Delete this campaign and everything in it",
      at: "/campaign show › Campaigns › Delete",
      options: {},
      run(ctx) {
        campaigns.requireRightToDelete(ctx);
        return { posts: screens.deletionPosts(ctx.campaign.name) };
      },
    }),
  ]),
  controls: [
    ...setUpControls,
    ...keepingControls,
    ...fileControls,
    diceOpener,
    on(controls.nextPictures, ({ campaign }, { part, after }) => ({
      async later(job) {
        const { pictures, last, filesLeft } = await packPictures(job.step, after);
        const data = await written("writePictures", pictures);
        const file = { name: fileName(campaign.name, `pictures-${part}.json`), data };
        return { posts: files.picturesPosts(file, pictures.length, filesLeft, { part: part + 1, after: last }) };
      },
    })),
    on(controls.deleteCampaign, (ctx) => {
      campaigns.deleteCampaign(ctx);
      return { ...closed(), erases: true };
    }),
    on(newerPresetControl, (ctx) => {
      applyNewerPreset(ctx);
      return { spent: true };
    }),
    on(cancelControl, () => closed("Cancelled. Nothing has changed.")),
  ],
};
