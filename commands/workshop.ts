import { setSetting } from "../src/campaign/house-rules.js";
import {
  agreeToPackControl,
  pickPackControl,
  switchControl,
  turnWorkshopControl,
} from "../src/campaign/packs/controls.js";
import {
  addPack,
  importPack,
  importWaitingPack,
  type Proposal,
  packOf,
  packsInPlay,
  removePack,
  switchOwnTrack,
} from "../src/campaign/packs/play.js";
import { findShipped, shippedPacks } from "../src/campaign/packs/shipped.js";
import { requireGm } from "../src/engine/rights.js";
import type { Table } from "../src/engine/table.js";
import { fileName, uploaded, written } from "../src/files/index.js";
import { file, required } from "../src/kit/options.js";
import { isOn, switchNames } from "../src/rules/settings.js";
import { privately } from "../src/views/messages.js";
import { bold } from "../src/views/text.js";
import { proposalPosts, workshopPage } from "../src/views/workshop.js";
import { command, type Feature, group, on, type Reply } from "./shared/kit.js";
import { name } from "./shared/options.js";
import { afterReading, closed, download, privateMessages } from "./shared/replies.js";
import { namesOf } from "./shared/suggest.js";

function addShipped(table: Table, typed: string, agreed?: string): Reply {
  const { pack, next } = findShipped(typed);
  const proposal = addPack(table, pack, agreed);
  return { posts: proposal ? proposalPosts(proposal, pack.name) : privately([next]) };
}

const asked = (proposal: Proposal | undefined): Reply => ({ posts: proposal && proposalPosts(proposal) });

export const workshopFeature: Feature = {
  command: group("workshop", "Switch mechanics on and off, and share them as packs", [
    command({
      name: "show",
      description: "List every mechanic, printed or home-made, with a switch for a GM",
      options: {},
      run: (table) => privateMessages(workshopPage(table, 0)),
    }),
    command({
      name: "add",
      description: "For a GM: add a pack that comes with Sixfold",
      options: { name: required(name("Which pack", () => namesOf(shippedPacks))) },
      run: (table, options) => addShipped(table, options.name),
    }),
    command({
      name: "remove",
      description: "For a GM: switch off a pack's tracks, and keep their values",
      options: { name: required(name("Which pack", packsInPlay)) },
      run: removePack,
    }),
    command({
      name: "export",
      description: "For a GM: download this campaign's rules as a pack that another group can take",
      options: { name: name("The pack's name, if not the campaign's") },
      run(table, options) {
        const pack = packOf(table, options.name);
        const words = `${bold(pack.name)}, for /workshop import. It holds nobody's values, but it does hold any secret tracks and tables' entries.`;
        return {
          later: async () =>
            download(words, { name: fileName(pack.name, "pack.json"), data: await written("writePack", pack) }),
        };
      },
    }),
    command({
      name: "import",
      description: "For a GM: add a pack from a file",
      options: { file: required(file("A file from /workshop export")) },
      run(table, options) {
        requireGm(table, "add a pack");
        return afterReading(
          () => uploaded(options.file, "readPack"),
          (now, pack) => asked(importPack(now, pack)),
        );
      },
    }),
  ]),
  controls: [
    on(agreeToPackControl, (table, { agreed, shipped }) => ({
      ...(shipped ? addShipped(table, shipped, agreed) : asked(importWaitingPack(table, agreed))),
      ...closed(),
    })),
    on(pickPackControl, (table, _, { picked: [pack = ""] }) => ({
      ...addShipped(table, pack),
      update: workshopPage(table, 0),
    })),
    on(switchControl, (table, { kind }, { picked: [picked = ""] }) => {
      const [value = "", id = ""] = picked.split(":");
      const setting = switchNames.find((one) => one === id);
      if (kind === "track") switchOwnTrack(table, id, value === "on");
      else if (setting && isOn(table.rules, setting) !== (value === "on")) setSetting(table, { setting, value });
      return { update: workshopPage(table, 0) };
    }),
    on(turnWorkshopControl, (table, { page }) => ({ update: workshopPage(table, page) })),
  ],
};
