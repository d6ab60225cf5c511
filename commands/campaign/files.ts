/** Files: one form that takes any file to the action that reads it, and the entries of the menu that exports. */

import { z } from "zod";
import type { Context } from "../../src/engine/context.js";
import { showFiles } from "../../src/engine/controls.js";
import { requireGm, requireSheetEdits } from "../../src/engine/rights.js";
import { adventuresOf, requireAuthor } from "../../src/features/adventures/finding.js";
import * as controls from "../../src/features/campaigns/controls.js";
import { exportable, filesScreen, mayUpload } from "../../src/features/campaigns/file-screens.js";
import { addItems, addToStash } from "../../src/features/items/play.js";
import { type FileKind, isWritten, type WrittenKind, writtenKinds } from "../../src/features/uploads/kinds.js";
import { uploaded } from "../../src/features/uploads/transfers.js";
import { keepUnsorted, takeUnsorted, type Unsorted } from "../../src/features/uploads/unsorted.js";
import { control, unknownControl } from "../../src/kit/control.js";
import type { Fields } from "../../src/kit/form.js";
import type { Upload } from "../../src/kit/interaction.js";
import type { Modal } from "../../src/kit/message.js";
import type { Handled } from "../../src/kit/reply.js";
import { limits } from "../../src/model/limits.js";
import { startOf } from "../../src/model/names.js";
import { idSchema } from "../../src/model/shapes.js";
import { refuse } from "../../src/rules/refusal.js";
import { button, buttons } from "../../src/ui/components.js";
import * as part from "../../src/ui/form-parts.js";
import { privately } from "../../src/ui/messages.js";
import type { Opening } from "../../src/ui/opening.js";
import { plain } from "../../src/ui/text.js";
import { isPicture, MOST_FILES } from "../adventure/files.js";
import { uploadAdventure } from "../adventure/saving.js";
import { onForm } from "../shared/forms.js";
import { type Handlers, on, type Reply } from "../shared/kit.js";
import { type Actions, type Opener, opens } from "../shared/openers.js";
import { afterReading } from "../shared/replies.js";
import { screen } from "../shared/screens.js";
import { namesOf } from "../shared/suggest.js";

const READ_BY = {
  campaign: "campaign import",
  pictures: "campaign import",
  character: "character import",
  tables: "campaign tables",
  pack: "workshop import",
  foes: "npc import",
  "random-tables": "table create",
};

const WRITTEN: { value: WrittenKind; label: string }[] = [
  { value: "adventure", label: "An adventure" },
  { value: "random-tables", label: "Random tables" },
  { value: "foes", label: "Foes" },
  { value: "gear", label: "Gear, for the stash" },
];

function uploadForm(ctx: Context): Modal {
  if (!mayUpload(ctx)) requireSheetEdits(ctx);
  const { isGm } = ctx;
  return part.form(
    "Upload",
    controls.upload.id({}),
    part.upload({
      id: "file",
      label: "The file",
      hint: isGm ? "With an adventure, add its pictures too." : undefined,
      most: isGm ? MOST_FILES : 1,
    }),
    isGm &&
      part.menu({
        id: "kind",
        label: "What is in it?",
        hint: "For text or a spreadsheet, where I may not be able to tell.",
        placeholder: "Work it out",
        entries: WRITTEN,
        optional: true,
      }),
    part.line({
      id: "name",
      label: "Another name",
      hint: `For a character${isGm ? " or a table" : ""}.`,
      longest: limits.name,
      optional: true,
    }),
  );
}

/** What a file says of itself comes first, then what the member said, and then how it looks. */
async function kindOf(
  file: Upload,
  fields: Fields,
  hasPictures: boolean,
  isGm: boolean,
): Promise<FileKind | undefined> {
  const seen = await uploaded(file, "readKind", file.name);
  if (seen && !isWritten(seen)) return seen;
  const said = WRITTEN.find(({ value }) => value === fields.kind)?.value;
  if (!said && !seen && /\.json$/i.test(file.name))
    refuse(`${file.name} is not one of Sixfold's files: it has no "format": "sixfold-…" at the top.`);
  if (!isGm) return seen ?? "gear";
  return said ?? (hasPictures ? "adventure" : seen);
}

const kindControl = control("upload-kind", { id: idSchema, kind: z.enum(writtenKinds) });

function askKind(ctx: Context, unsorted: Unsorted): Reply {
  const id = keepUnsorted(ctx, unsorted);
  const rows = buttons(...WRITTEN.map(({ value, label }) => button(label, kindControl.id({ id, kind: value }))));
  return { posts: privately([`I cannot tell what ${plain(unsorted.file.name)} holds. Which is it?`], { rows }) };
}

function bringIn(
  ctx: Context,
  actions: Actions,
  kind: FileKind,
  [file, ...pictures]: [Upload, ...Upload[]],
  name: string | undefined,
): Handled<Context> {
  if (kind === "adventure") return uploadAdventure(ctx, [file, ...pictures]);
  if (pictures.length > 0) refuse("Pictures go only with an adventure. Send that file by itself.");
  if (kind === "proof") refuse("That is a proof of dice, which is checked outside Discord, with sixfold verify.");
  if (kind === "gear")
    return afterReading(
      () => uploaded(file, "readText"),
      (now, text) => (now.isGm ? addToStash(now, text) : addItems(now, undefined, text)),
    );
  const action = actions.get(READ_BY[kind]);
  if (!action) throw unknownControl();
  const fromFile =
    kind === "random-tables" ? startOf(file.name.replace(/\.\w+$/, "").replace(/[_-]+/g, " "), limits.name) : undefined;
  return action.run(ctx, { file, name: name ?? fromFile });
}

function takeUpload(ctx: Context, actions: Actions, fields: Fields, all: Upload[]): Reply {
  const { isGm } = ctx;
  const [file, another] = all.filter((one) => !isPicture(one));
  if (!file && isGm && adventuresOf(ctx).length > 0) return uploadAdventure(ctx, all);
  if (!file) refuse("Pictures go here only with an adventure. A portrait is under /sheet, and a handout is /note add.");
  if (another) refuse("Send one file at a time. Only an adventure's pictures go with it.");
  const pictures = all.filter(isPicture);
  return {
    async later(job) {
      const kind = await kindOf(file, fields, pictures.length > 0, isGm);
      const name = fields.name?.trim() || undefined;
      return job.act((now) =>
        kind ? bringIn(now, actions, kind, [file, ...pictures], name) : askKind(now, { file, name }),
      );
    },
  };
}

const upload: Opener = (actions) => ({
  ...onForm(controls.upload, uploadForm, (ctx, _, fields, { file = [] }) => takeUpload(ctx, actions, fields, file)),
  actions: Object.values(READ_BY),
});

const sortUpload: Opener = (actions) =>
  on(kindControl, (ctx, { id, kind }) => {
    requireGm(ctx, "bring in that file");
    const { file, name } = takeUnsorted(ctx, id);
    return bringIn(ctx, actions, kind, [file], name);
  });

/** It asks only where there is a choice. */
function askingWhich(title: string, names: string[]): Opening {
  if (names.length < 2) return { given: { name: names[0] } };
  const entries = names.map((value) => ({ value, label: value }));
  return { form: { title, parts: [part.menu({ id: "name", label: "Which?", entries })] } };
}

export const fileControls: Handlers = [
  screen(showFiles, filesScreen),
  upload,
  sortUpload,
  opens(controls.exportCampaign, "campaign export"),
  opens(controls.exportTables, "campaign tables"),
  opens(controls.exportBestiary, "npc export"),
  opens(controls.exportPack, "workshop export", (ctx) => {
    requireGm(ctx, "export a pack");
    const name = part.line({ id: "name", label: "The pack's name", value: ctx.campaign.name, longest: limits.name });
    return { form: { title: "Export a pack", parts: [name] } };
  }),
  opens(controls.exportCharacter, "character export", (ctx) => askingWhich("Export a character", exportable(ctx))),
  opens(controls.exportAdventure, "adventure export", (ctx) => {
    requireAuthor(ctx);
    return askingWhich("Export an adventure", namesOf(adventuresOf(ctx)));
  }),
];
