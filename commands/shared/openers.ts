/** An opener is a button or a menu's entry that carries out an action, after a form for whatever its screen does not know. */

import type { Context } from "../../src/engine/context.js";
import { openAction } from "../../src/engine/controls.js";
import type { Command } from "../../src/kit/command.js";
import { type Control, type ControlHandler, unknownControl } from "../../src/kit/control.js";
import { fieldsOf } from "../../src/kit/form.js";
import { valuesIn } from "../../src/kit/form-values.js";
import { type Answer, hasFields, type Values } from "../../src/kit/interaction.js";
import type { Modal } from "../../src/kit/message.js";
import { BadOption } from "../../src/kit/options.js";
import { isOptionInPlay } from "../../src/rules/options-in-play.js";
import { Refusal, refuse } from "../../src/rules/refusal.js";
import { generated } from "../../src/ui/generated-form.js";
import { modalOf, type Opening } from "../../src/ui/opening.js";
import { editedFields } from "./forms.js";

export type Actions = Map<string, Command<Context>>;

/** It becomes a handler once all the actions are known. */
export type Opener = (actions: Actions) => ControlHandler<Context>;

type Design<Args> = (ctx: Context, args: Args, action: Command<Context>) => Opening;

/** `design` is called to open the form, and again when it is sent. It should refuse a member who may not use it. */
export function opens<Args>(opener: Control<Args>, name: string, design: Design<Args> = () => ({})): Opener {
  return (actions) => {
    const action = actions.get(name);
    if (!action) throw new Error(`The control ${opener.name} opens ${name}, which is no action`);
    return { ...handlerOf(opener, () => action, design), actions: [name] };
  };
}

export const opensAnyAction: Opener = (actions) =>
  handlerOf(
    openAction,
    ({ action }) => actions.get(action),
    ({ rules }, _, action) =>
      generated({
        ...action,
        options: action.options.filter(([name, { required }]) => required || isOptionInPlay(name, rules)),
      }),
  );

function handlerOf<Args>(
  opener: Control<Args>,
  actionOf: (args: Args) => Command<Context> | undefined,
  design: Design<Args>,
): ControlHandler<Context> {
  const open = (ctx: Context, words: string[]): { action: Command<Context>; opening: Opening; modal?: Modal } => {
    const args = opener.read(words);
    const action = actionOf(args);
    if (!action) throw unknownControl();
    const opening = design(ctx, args, action);
    return { action, opening, modal: opening.form && modalOf(opener.id(args), opening.form) };
  };
  return {
    name: opener.name,
    read: opener.read,
    form: (ctx, words) => open(ctx, words).modal,
    run(ctx, words, answer) {
      const { action, opening, modal } = open(ctx, words);
      if (modal?.components.length === 0) refuse("There is nothing left to choose there.");
      if (modal && !hasFields(answer)) return { modal };
      const sent = modal ? sentValues(action, opening, modal, words, answer) : {};
      if (!sent) return { screen: opening.next };
      const reply = byLabels(modal, () => action.run(ctx, { ...opening.given, ...sent })) ?? {};
      // Given too little, an action asks for the rest in a form, and Discord lets no form answer another.
      if (reply.modal && hasFields(answer)) refuse(`Fill in “${fieldsOf(reply.modal)[0]?.label}” too.`);
      return { ...reply, screen: opening.made?.() ?? opening.next ?? reply.screen };
    },
  };
}

/** A value that its option does not take is refused under the label of its field, which is all that the member saw. */
function byLabels<T>(modal: Modal | undefined, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!modal || !(error instanceof BadOption)) throw error;
    const field = fieldsOf(modal).find(({ id }) => id === error.option);
    throw field ? new Refusal(`“${field.label}” ${error.fault}.`) : error;
  }
}

/** Gives nothing for an edit that changed nothing. */
function sentValues(
  action: Command<Context>,
  { edits, cleared = {}, values }: Opening,
  modal: Modal,
  words: string[],
  answer: Answer,
): Values | undefined {
  if (!edits) return { ...valuesIn(action, fieldsOf(modal), answer), ...values?.(answer.fields) };
  const fields = editedFields(modal, words, answer);
  const changed = fieldsOf(modal).filter(({ id, value }) => fields[id]?.trim() !== value.trim());
  if (changed.length === 0) return undefined;
  const typed = changed.map(({ id }): [string, string] => [id, fields[id] ?? ""]);
  const emptied = typed.flatMap(([id, text]): [string, unknown][] => (text.trim() ? [] : [[id, cleared[id]]]));
  return {
    ...Object.fromEntries(emptied),
    ...valuesIn(action, changed, answer),
    ...values?.(Object.fromEntries(typed)),
  };
}
