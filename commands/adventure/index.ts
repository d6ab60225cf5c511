import type { Context } from "../../src/engine/context.js";
import * as controls from "../../src/features/adventures/controls.js";
import { goTo } from "../../src/features/adventures/cues.js";
import { sourcesOf, writeAdventure } from "../../src/features/adventures/file.js";
import * as finding from "../../src/features/adventures/finding.js";
import { heroesOf, offerHeroes } from "../../src/features/adventures/heroes.js";
import { deleteAdventure, pictureFileOf } from "../../src/features/adventures/keeping.js";
import { offerMessages } from "../../src/features/adventures/screens/heroes.js";
import { contentsScreen, shelfScreen } from "../../src/features/adventures/screens/lists.js";
import { STARTER, shippedAdventures } from "../../src/features/adventures/shipped.js";
import { startSession } from "../../src/features/sessions/play.js";
import { fileName } from "../../src/features/uploads/transfers.js";
import type { Modal } from "../../src/kit/message.js";
import { file, required } from "../../src/kit/options.js";
import type { Post } from "../../src/kit/reply.js";
import type { Adventure } from "../../src/model/adventures.js";
import { exactly } from "../../src/model/names.js";
import * as part from "../../src/ui/form-parts.js";
import { privately } from "../../src/ui/messages.js";
import { bold } from "../../src/ui/text.js";
import { onForm } from "../shared/forms.js";
import { type CommandSet, command, group, on, type Reply } from "../shared/kit.js";
import { name } from "../shared/options.js";
import { screen, standingFor } from "../shared/screens.js";
import { namesOf } from "../shared/suggest.js";
import { MOST_FILES, shippedFile, stemOf } from "./files.js";
import { uploadAdventure } from "./saving.js";

const CONTENTS = "/scene › Contents";

const which = required(name("Which adventure", (ctx) => (ctx.isGm ? namesOf(finding.adventuresOf(ctx)) : [])));

function exported(ctx: Context, adventure: Adventure): Reply {
  const { records } = ctx;
  const data = new TextEncoder().encode(writeAdventure(adventure.frontMatter, sourcesOf(records, adventure)));
  const pictured = records.scenes.withPictures(adventure.id);
  const named = new Map(pictured.map((one) => [`${stemOf(pictureFileOf(one) ?? "")}.webp`, one.picture ?? ""]));
  const pictures = [...named].slice(0, MOST_FILES - 1).flatMap(([name, key]) => {
    const bytes = records.pictures.get(key);
    return bytes ? { name, data: bytes } : [];
  });
  const words = [
    `${bold(adventure.name)}, as Markdown. Change it and upload it again, and its progress stays.`,
    named.size >= MOST_FILES &&
      `${pictures.length} of its ${named.size} pictures fit here. The campaign's export has all.`,
  ];
  return { posts: privately(words, { files: [{ name: fileName(adventure.name, "md"), data }, ...pictures] }) };
}

/** A session begins, so that the evening has a recap, and the channel is offered the heroes. */
function beginEvening(ctx: Context, adventure: Adventure): Post[] {
  if (!ctx.records.section("sessions").running) startSession(ctx, adventure.name);
  if (heroesOf(ctx, adventure).every(({ claimed }) => claimed)) return [];
  return offerMessages(offerHeroes(ctx, adventure.id)).map((message) => ({ message }));
}

/** A starter that is here already is taken up where it was left, with any changes that were made to it. */
function playStarter(ctx: Context): Reply {
  const known = exactly(STARTER, finding.adventuresOf(ctx));
  if (!known) return uploadAdventure(ctx, [shippedFile(STARTER)], (now, saved) => beginEvening(now, saved.adventure));
  const adventure = finding.requireAdventure(ctx, known.id);
  const scene = finding.reachedSceneOf(ctx, adventure)?.id;
  if (scene) goTo(ctx, scene);
  return { posts: adventure.offered ? [] : beginEvening(ctx, adventure), screen: controls.openScene.id({ scene }) };
}

function uploadForm(ctx: Context): Modal {
  finding.requireAuthor(ctx);
  const hint = "One with a title that is here already updates it. Pictures alone go to the running one";
  const files = part.upload({ id: "files", label: "Its Markdown file, and its pictures", hint, most: MOST_FILES });
  return part.form("Upload an adventure", controls.uploadControl.id({}), files);
}

export const adventureCommands: CommandSet = {
  command: group("adventure", "For a GM: bring in adventures, to run from /scene", [
    command({
      name: "import",
      description: "Bring in an adventure as it is written, or bring one up to date",
      at: `${CONTENTS} › Adventures › Upload`,
      options: { file: required(file("Its Markdown, or a picture that the running one names")) },
      run: (ctx, options) => uploadAdventure(ctx, [options.file]),
    }),
    command({
      name: "add",
      description: "Add an adventure that comes with Sixfold",
      at: `${CONTENTS} › Adventures › Play the starter`,
      options: { name: required(name("Which adventure", () => namesOf(shippedAdventures))) },
      run: (ctx, options) => uploadAdventure(ctx, [shippedFile(options.name)]),
    }),
    command({
      name: "list",
      description: "List the adventures",
      at: `${CONTENTS} › Adventures`,
      options: {},
      run: () => ({ screen: controls.openShelf.id({}) }),
    }),
    command({
      name: "export",
      description: "Get an adventure as Markdown",
      at: `${CONTENTS} › Export`,
      options: { name: which },
      run: (ctx, options) => exported(ctx, finding.findAdventure(ctx, options.name)),
    }),
    command({
      name: "delete",
      description: "Delete an adventure, and whatever of it the players have not seen",
      at: `${CONTENTS} › Delete`,
      options: { name: which },
      run: (ctx, options) => deleteAdventure(ctx, finding.findAdventure(ctx, options.name)),
    }),
  ]),
  controls: [
    standingFor("adventure list", screen(controls.openShelf, shelfScreen)),
    screen(controls.openContents, contentsScreen),
    standingFor("adventure add", on(controls.playStarter, playStarter)),
    standingFor(
      "adventure import",
      onForm(controls.uploadControl, uploadForm, (ctx, _, __, { files = [] }) => uploadAdventure(ctx, files)),
    ),
    standingFor(
      "adventure export",
      on(controls.exportControl, (ctx, { adventure }) => exported(ctx, finding.requireAdventure(ctx, adventure))),
    ),
    standingFor(
      "adventure delete",
      on(controls.deleteControl, (ctx, { adventure }) => {
        deleteAdventure(ctx, finding.requireAdventure(ctx, adventure));
        return { screen: controls.openShelf.id({}) };
      }),
    ),
  ],
};
