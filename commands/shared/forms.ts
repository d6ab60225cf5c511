/** Taking in a form, whose subject may have changed while it was open, and which may be tried again. */

import type { Context } from "../../src/engine/context.js";
import { type Control, type ControlHandler, unknownControl } from "../../src/kit/control.js";
import { type Fields, isMark, merge, prefilled } from "../../src/kit/form.js";
import { type Answer, hasFields, type Upload } from "../../src/kit/interaction.js";
import type { Modal } from "../../src/kit/message.js";
import type { Handled } from "../../src/kit/reply.js";
import { BadLine } from "../../src/rules/rule-line/read.js";
import { Clash, Returned, SECOND_TRY, secondForm } from "../../src/ui/returned-form.js";

/**
 * `formNow` is the form as it would open now, with the checks that opening it takes. A button with the form's id opens it.
 * It may give none for a new thing, whose fields are then taken as they came.
 */
export function onForm<Args>(
  control: Control<Args>,
  formNow: (ctx: Context, args: Args) => Modal | undefined,
  save: (ctx: Context, args: Args, fields: Fields, uploads: Record<string, Upload[]>) => Handled<Context>,
): ControlHandler<Context> {
  return {
    name: control.name,
    read: control.read,
    form: (ctx, words) => formNow(ctx, control.read(words)),
    run(ctx, words, answer) {
      const args = control.read(words);
      const modal = formNow(ctx, args);
      if (modal && !hasFields(answer)) return { modal };
      return save(ctx, args, modal ? editedFields(modal, words, answer) : answer.fields, answer.uploads ?? {});
    },
  };
}

/** What was sent, laid over what the form would show now. */
export function editedFields(modal: Modal, words: string[], answer: Answer): Fields {
  const now = prefilled(modal);
  // After a second try there are two marks, and the first is of what was stored.
  const { fields, clashes } = merge(answer.fields, now, words.find(isMark));
  if (clashes) throw new Clash(fields, now);
  return fields;
}

/** The Fix it button under a refused form, and the form that it opens, which goes to the first form's handler. */
export function secondTry(handlers: ControlHandler<Context>[]): ControlHandler<Context> {
  return {
    name: SECOND_TRY,
    read: (form) => form,
    run(ctx, form, answer) {
      const [name, ...words] = form;
      const handler = handlers.find((one) => one.name === name);
      if (!handler) throw unknownControl();
      if (!hasFields(answer)) {
        if (!answer.texts?.length) throw unknownControl();
        return { modal: secondForm(answer.texts, form, handler.form?.(ctx, words)) };
      }
      // The returned text has done its job, so a panel or a screen takes its place, or it goes.
      const reply = handler.run(ctx, words, answer) ?? {};
      return { ...reply, spent: true };
    },
  };
}

/** If `work` refuses a rule line, what was typed comes back, with a button that opens it in that form. */
export function returningLine<T>(ctx: Context, formId: string, fields: Fields, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof BadLine ? new Returned(error.message, fields, formId, ctx.campaign.id) : error;
  }
}

export const filledIn = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value.trim()));
