import type { Table } from "../src/engine/table.js";
import { fileName, uploaded } from "../src/files/index.js";
import { readTableText, writeTableText } from "../src/files/random-tables/index.js";
import type { Upload } from "../src/kit/interaction.js";
import { file, integer, required } from "../src/kit/options.js";
import type { File, Modal } from "../src/kit/reply.js";
import { saveTableControl, turnTablesControl } from "../src/mechanics/random-tables/controls.js";
import {
  deleteRandomTable,
  knownTables,
  openRandomTable,
  requireFreeTableName,
  rollNamedTable,
  saveRandomTable,
} from "../src/mechanics/random-tables/play.js";
import { limits } from "../src/rules/limits.js";
import { nameSchema } from "../src/rules/names.js";
import type { RandomTable } from "../src/rules/random-table.js";
import { refuse } from "../src/rules/refusal.js";
import { FORM_LENGTH } from "../src/views/components.js";
import { entriesPage, tableForm, tablesPage } from "../src/views/random-tables.js";
import { bold } from "../src/views/text.js";
import { onEdit } from "./shared/forms.js";
import { command, type Feature, group, on, type Reply } from "./shared/kit.js";
import { name, secret } from "./shared/options.js";
import { afterReading, download, privateMessages } from "./shared/replies.js";
import { randomTables } from "./shared/suggest.js";

const which = required(name("Which table", randomTables));
const entries = file("A text or CSV file of its entries. Leave this out for a form");

const textFile = (title: string, text: string): File => ({
  name: fileName(title, "txt"),
  data: new TextEncoder().encode(`${text}\n`),
});

const formOf = (random: RandomTable): Modal => tableForm(random.name, { id: random.id, text: writeTableText(random) });

function fromFile(upload: Upload, title: string, id?: string): Reply {
  return afterReading(
    () => uploaded(upload, "readTableFile", upload.name, title),
    (now, { reading, ...contents }) => saveRandomTable(now, { name: title, ...contents }, reading, id),
  );
}

function fromForm(
  table: Table,
  id: string | undefined,
  { name: typed = "", entries: text = "" }: Record<string, string>,
): void {
  const title = nameSchema.safeParse(typed).data ?? refuse(`A table needs a name of up to ${limits.name} characters.`);
  requireFreeTableName(table, title, id);
  if (text.length > FORM_LENGTH) refuse(`A form holds ${FORM_LENGTH} characters. Upload a longer table as a file.`);
  const { reading, ...contents } = readTableText(text, title);
  saveRandomTable(table, { name: title, ...contents }, reading, id);
}

export const tableFeature: Feature = {
  command: group("table", "Random tables", [
    command({
      name: "roll",
      description: "Roll on a random table",
      options: {
        name: which,
        modifier: integer("Added to the roll", -limits.amount, limits.amount),
        secret,
      },
      run: rollNamedTable,
    }),
    command({
      name: "create",
      description: "For a GM: make a random table, from a form or a file",
      options: { name: required(name("Its name")), file: entries },
      run(table, options) {
        requireFreeTableName(table, options.name);
        return options.file ? fromFile(options.file, options.name) : { modal: tableForm(options.name) };
      },
    }),
    command({
      name: "edit",
      description: "For a GM: change a random table, or its name",
      options: { name: which, file: entries },
      run(table, options) {
        const random = openRandomTable(table, options);
        if (options.file) return fromFile(options.file, random.name, random.id);
        const text = writeTableText(random);
        const fits = text.length <= FORM_LENGTH;
        return fits
          ? { modal: formOf(random) }
          : download(
              `${bold(random.name)} is too long for a form. Change this file, and bring it back with /table edit and its file option.`,
              textFile(random.name, text),
            );
      },
    }),
    command({
      name: "list",
      description: "List the random tables or, for a GM, the entries of one",
      options: { name: name("For a GM: the table whose entries to list", randomTables) },
      run: (table, { name }) =>
        privateMessages(
          name === undefined ? tablesPage(knownTables(table), 0) : entriesPage(openRandomTable(table, { name }), 0),
        ),
    }),
    command({
      name: "delete",
      description: "For a GM: delete a random table",
      options: { name: which },
      run: deleteRandomTable,
    }),
  ]),
  controls: [
    onEdit(
      saveTableControl,
      (table, { id }) => (id === undefined ? undefined : formOf(openRandomTable(table, { id }))),
      (table, { id }, fields) => fromForm(table, id, fields),
    ),
    on(turnTablesControl, (table, { page, id }) => ({
      update:
        id === undefined ? tablesPage(knownTables(table), page) : entriesPage(openRandomTable(table, { id }), page),
    })),
  ],
};
