import type { Context } from "../src/engine/context.js";
import { showTables } from "../src/engine/controls.js";
import { saveTableControl, showTable } from "../src/features/random-tables/controls.js";
import * as play from "../src/features/random-tables/play.js";
import { readTableText, writeTableText } from "../src/features/random-tables/reading/index.js";
import * as screens from "../src/features/random-tables/screens.js";
import { fileName, uploaded } from "../src/features/uploads/transfers.js";
import type { Fields } from "../src/kit/form.js";
import type { Upload } from "../src/kit/interaction.js";
import { boolean, file, integer, required } from "../src/kit/options.js";
import { limits } from "../src/model/limits.js";
import { nameSchema } from "../src/model/names.js";
import { refuse } from "../src/rules/refusal.js";
import { FORM_LENGTH } from "../src/ui/form-parts.js";
import { bold } from "../src/ui/text.js";
import { tableScreenControls } from "./gm-screen/tables.js";
import { onForm } from "./shared/forms.js";
import { type CommandSet, command, group, type Reply } from "./shared/kit.js";
import { name, secret } from "./shared/options.js";
import { afterReading, download } from "./shared/replies.js";
import { randomTables } from "./shared/suggest.js";

const which = required(name("Which table", randomTables));
const entries = file("A text, Markdown, CSV or Foundry file. Leave this out for a form");

const noRepeats = boolean("Draw without putting back, until it is reset");

type Saving = Parameters<typeof play.saveRandomTables>[3];

function fromFile(upload: Upload, title: string, saving: Saving): Reply {
  return afterReading(
    () => uploaded(upload, "readTableFile", upload.name, title),
    (now, read) => play.saveRandomTables(now, title, read, saving),
  );
}

function fromForm(ctx: Context, saving: Saving, { name: typed = "", entries: text = "" }: Fields): void {
  const title = nameSchema.safeParse(typed).data ?? refuse(`A table needs a name of up to ${limits.name} characters.`);
  play.requireFreeTableName(ctx, title, saving.id);
  if (text.length > FORM_LENGTH) refuse(`A form holds ${FORM_LENGTH} characters. Upload a longer table as a file.`);
  play.saveRandomTables(ctx, title, readTableText(text, title), saving);
}

export const tableCommands: CommandSet = {
  command: group("table", "Random tables", [
    command({
      name: "roll",
      description: "Roll on a random table",
      options: {
        name: which,
        modifier: integer("Added to the roll", -limits.amount, limits.amount),
        secret,
      },
      run: play.rollNamedTable,
    }),
    command({
      name: "create",
      description: "For a GM: make a random table, from a form or a file",
      at: "/gm screen › Tables › New table",
      options: { name: required(name("Its name")), file: entries, "no-repeats": noRepeats },
      run(ctx, { name, file, "no-repeats": noRepeats }) {
        play.requireFreeTableName(ctx, name);
        return file ? fromFile(file, name, { noRepeats }) : { modal: screens.tableForm({ name, noRepeats }) };
      },
    }),
    command({
      name: "edit",
      description: "For a GM: change a random table, or its name",
      at: "/gm screen › Tables › (a table) › Name and entries",
      options: { name: which, file: entries, "no-repeats": noRepeats },
      run(ctx, options) {
        const random = play.openRandomTable(ctx, options);
        const noRepeats = options["no-repeats"];
        if (options.file) return fromFile(options.file, random.name, { id: random.id, noRepeats });
        if (noRepeats !== undefined) return play.setNoRepeats(ctx, random, noRepeats);
        const text = writeTableText(random);
        if (text.length <= FORM_LENGTH) return { modal: screens.tableForm(random) };
        const words = `${bold(random.name)} is too long for a form. Change this file, and bring it back with “Replace from a file” on its screen.`;
        return download(words, { name: fileName(random.name, "txt"), data: new TextEncoder().encode(`${text}\n`) });
      },
    }),
    command({
      name: "list",
      description: "List the random tables or, for a GM, the entries of one",
      at: "/campaign show › Tables",
      options: { name: name("For a GM: the table whose entries to list", randomTables) },
      run: (ctx, { name }) => ({
        screen: name === undefined ? showTables.id({}) : showTable.id({ id: play.openRandomTable(ctx, { name }).id }),
      }),
    }),
    command({
      name: "reset",
      description: "For a GM: put back all that was drawn from a table with no repeats",
      at: "/gm screen › Tables › (a table) › Reset",
      options: { name: which },
      run: play.resetRandomTable,
    }),
    command({
      name: "delete",
      description: "For a GM: delete a random table",
      at: "/gm screen › Tables › (a table) › Delete",
      options: { name: which },
      run: play.deleteRandomTable,
    }),
  ]),
  controls: [
    onForm(
      saveTableControl,
      (ctx, { id }) => (id === undefined ? undefined : screens.tableForm(play.openRandomTable(ctx, { id }))),
      fromForm,
    ),
    ...tableScreenControls,
  ],
};
