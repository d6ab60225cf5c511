/** Taking in a form that edits something, which may have been changed another way while the form was open. */
import type { Context } from "../../src/engine/context.js";
import type { Control, ControlHandler } from "../../src/kit/control.js";
import { type Fields, isMark, merge, prefilled } from "../../src/kit/form.js";
import type { Modal } from "../../src/kit/message.js";
import type { Handled } from "../../src/kit/reply.js";
import { Clash } from "../../src/ui/returned-form.js";

/** `formNow` is the form as it would open now, with the checks that opening it takes. For a new thing it gives none. */
export function onEdit<Args>(
  control: Control<Args>,
  formNow: (ctx: Context, args: Args) => Modal | undefined,
  save: (ctx: Context, args: Args, fields: Fields) => Handled<Context>,
): ControlHandler<Context> {
  return {
    name: control.name,
    read: control.read,
    run(ctx, words, answer) {
      const args = control.read(words);
      const form = formNow(ctx, args);
      if (!form) return save(ctx, args, answer.fields);
      const now = prefilled(form);
      // After a second try there are two marks, and the first is of what was stored.
      const { fields, clashes } = merge(answer.fields, now, words.find(isMark));
      if (clashes) throw new Clash(fields, now);
      return save(ctx, args, fields);
    },
  };
}
