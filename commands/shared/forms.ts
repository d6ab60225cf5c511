/** Taking in a form that edits something, which may have been changed another way while the form was open. */
import type { Table } from "../../src/engine/table.js";
import type { Control, ControlHandler } from "../../src/kit/control.js";
import { type Fields, isMark, merge, prefilled } from "../../src/kit/form.js";
import type { Handled, Modal } from "../../src/kit/reply.js";
import { Clash } from "../../src/views/returned-form.js";

/** `formNow` is the form as it would open now, with the checks that opening it takes. For a new thing it gives none. */
export function onEdit<Args>(
  control: Control<Args>,
  formNow: (table: Table, args: Args) => Modal | undefined,
  save: (table: Table, args: Args, fields: Fields) => Handled<Table>,
): ControlHandler<Table> {
  return {
    name: control.name,
    read: control.read,
    run(table, words, answer) {
      const args = control.read(words);
      const form = formNow(table, args);
      if (!form) return save(table, args, answer.fields);
      const now = prefilled(form);
      // After a second try there are two marks, and the first is of what was stored.
      const { fields, clashes } = merge(answer.fields, now, words.find(isMark));
      if (clashes) throw new Clash(fields, now);
      return save(table, args, fields);
    },
  };
}
