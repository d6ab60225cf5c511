import { type Context, Stale } from "../src/engine/context.js";
import { fingerprint } from "../src/engine/controls.js";
import { requireGm } from "../src/engine/rights.js";
import { fileName, uploaded, written } from "../src/features/uploads/transfers.js";
import { setSetting } from "../src/features/workshop/house-rules.js";
import * as packs from "../src/features/workshop/packs.js";
import * as screens from "../src/features/workshop/screens.js";
import { findShipped, shippedPacks } from "../src/features/workshop/shipped.js";
import { file, required } from "../src/kit/options.js";
import { switchNames } from "../src/model/settings.js";
import { isOn } from "../src/rules/ruleset.js";
import { privately } from "../src/ui/messages.js";
import { bold } from "../src/ui/text.js";
import { type CommandSet, command, group, on, type Reply } from "./shared/kit.js";
import { opens } from "./shared/openers.js";
import { name } from "./shared/options.js";
import { afterReading, closed, downloadLater } from "./shared/replies.js";
import { screen, standingFor } from "./shared/screens.js";
import { namesOf } from "./shared/suggest.js";

function addShipped(ctx: Context, typed: string, agreed?: string): Reply {
  const { pack, next } = findShipped(typed);
  const proposal = packs.addPack(ctx, pack, agreed);
  return { posts: proposal ? screens.proposalPosts(proposal, pack.name) : privately([next]) };
}

const asked = (proposal: packs.Proposal | undefined): Reply => ({ posts: proposal && screens.proposalPosts(proposal) });

export const workshopCommands: CommandSet = {
  command: group("workshop", "Switch mechanics on and off, and share them as packs", [
    command({
      name: "show",
      description: "List every mechanic, printed or home-made, with a switch for a GM",
      at: "/campaign show › Workshop",
      options: {},
      run: () => ({ screen: screens.showWorkshop.id({}) }),
    }),
    command({
      name: "add",
      description: "For a GM: add a pack that comes with Sixfold",
      at: "/campaign show › Workshop › Add",
      options: { name: required(name("Which pack", () => namesOf(shippedPacks))) },
      run: (ctx, options) => addShipped(ctx, options.name),
    }),
    command({
      name: "remove",
      description: "For a GM: switch off a pack's tracks, and keep their values",
      at: "/campaign show › Workshop › Remove",
      options: { name: required(name("Which pack", packs.packsInPlay)) },
      run: packs.removePack,
    }),
    command({
      name: "export",
      description: "For a GM: download this campaign's rules as a pack that another group can take",
      at: "/campaign show › Files › A pack",
      options: { name: name("The pack's name, if not the campaign's") },
      run(ctx, options) {
        const pack = packs.packOf(ctx, options.name);
        const words = `${bold(pack.name)}, for /workshop import. It holds nobody's values, but it does hold any secret tracks and tables' entries.`;
        return downloadLater(words, fileName(pack.name, "pack.json"), () => written("writePack", pack));
      },
    }),
    command({
      name: "import",
      description: "For a GM: add a pack from a file",
      at: "/campaign show › Files › Upload",
      options: { file: required(file("A file from /workshop export")) },
      run(ctx, options) {
        requireGm(ctx, "add a pack");
        return afterReading(
          () => uploaded(options.file, "readPack"),
          (now, pack) => asked(packs.importPack(now, pack)),
        );
      },
    }),
  ]),
  controls: [
    on(screens.agreeToPackControl, (ctx, { agreed, shipped }) => ({
      ...(shipped ? addShipped(ctx, shipped, agreed) : asked(packs.importWaitingPack(ctx, agreed))),
      ...closed(),
    })),
    standingFor(
      "workshop add",
      on(screens.pickPackControl, (ctx, _, { picked: [pack = ""] }) => addShipped(ctx, pack)),
    ),
    opens(screens.removePackControl, "workshop remove", (ctx, { pack }) => {
      requireGm(ctx, "remove a pack");
      const name = packs.packsInPlay(ctx).find((one) => fingerprint(one) === pack);
      if (!name) throw new Stale("That pack is no longer in play.");
      return { given: { name } };
    }),
    on(screens.switchControl, (ctx, { kind }, { picked: [picked = ""] }) => {
      const [value = "", id = ""] = picked.split(":");
      const setting = switchNames.find((one) => one === id);
      if (kind === "track") packs.setTrackSwitch(ctx, id, value === "on");
      else if (setting && isOn(ctx.rules, setting) !== (value === "on")) setSetting(ctx, { setting, value });
    }),
    standingFor("workshop show", screen(screens.showWorkshop, screens.workshopScreen)),
  ],
};
