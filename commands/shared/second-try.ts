/** The Fix it button under a refused form, and the form that it opens, which goes to the first form's handler. */
import type { Context } from "../../src/engine/context.js";
import { type ControlHandler, unknownControl } from "../../src/kit/control.js";
import { SECOND_TRY, secondForm } from "../../src/ui/returned-form.js";

export function secondTry(handlers: ControlHandler<Context>[]): ControlHandler<Context> {
  return {
    name: SECOND_TRY,
    read: (form) => form,
    run(ctx, form, answer) {
      const [name, ...words] = form;
      const handler = handlers.find((one) => one.name === name);
      if (!handler) throw unknownControl();
      if (Object.keys(answer.fields).length === 0) {
        if (!answer.texts?.length) throw unknownControl();
        return { modal: secondForm(answer.texts, form) };
      }
      // The returned text has done its job, so a panel takes its place or it goes.
      const reply = handler.run(ctx, words, answer) ?? {};
      return { ...reply, dismiss: !reply.update };
    },
  };
}
