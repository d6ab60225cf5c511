/**
 * Buttons, menus and modals. All that a click needs is in its id, `version:scope:name:arguments`,
 * so nothing waits in memory and every control lasts across restarts.
 */

import { z } from "zod";
import { isMark, markOf, prefilled } from "./form.js";
import { type Answer, BadInput } from "./interaction.js";
import { controlsIn, copyOf } from "./layout.js";
import type { Message, Modal } from "./message.js";
import type { Handled } from "./reply.js";
import { withoutScreenMark } from "./screen.js";

const VERSION = "1";

export interface Control<Args> {
  name: string;
  id(args: Args): string;
  read(words: string[]): Args;
}

export interface ControlHandler<Context> {
  name: string;
  read(words: string[]): unknown;
  run(context: Context, words: string[], answer: Answer): Handled<Context>;
  /** The buttons of older releases that it has taken the place of. Their arguments must fit its own. */
  formerly?: string[];
  /** The actions that it opens or carries out, by their whole names. */
  actions?: string[];
  /** The form that it takes in, as it would open now. */
  form?(context: Context, words: string[]): Modal | undefined;
}

/** The name of a menu whose entries are buttons: each value is a control's id. */
export const GO = "go";

export const unknownControl = (): BadInput => new BadInput("I no longer know that button. Run its command again.");

/** Arguments go by position. Posted buttons must keep working, so add new ones last, and make them optional. */
export function control<Shape extends z.ZodRawShape>(
  name: string,
  shape: Shape,
): Control<z.output<z.ZodObject<Shape>>> {
  const schema = z.object(shape);
  const keys = Object.keys(shape);
  return {
    name,
    id(args) {
      const values = new Map(Object.entries(args));
      return [name, ...keys.map((key) => values.get(key) ?? "")].join(":");
    },
    read(words) {
      const result = schema.safeParse(Object.fromEntries(keys.map((key, at) => [key, words[at] || undefined])));
      if (!result.success) throw unknownControl();
      return result.data;
    },
  };
}

export function parseControlId(
  customId: string,
  picked: string[] = [],
): { scope: string; name: string; words: string[] } {
  const [version, scope, ...own] = withoutScreenMark(customId).split(":");
  const [name, ...words] = own[0] === GO ? (picked[0] ?? "").split(":") : own;
  if (version !== VERSION || !scope || !name) throw unknownControl();
  return { scope, name, words };
}

const scoped = (id: string, scope: string): string => `${VERSION}:${scope}:${id}`;

export function messageIn(scope: string, message: Message): Message {
  if (controlsIn(message).length === 0) return message;
  const copy = { ...message, components: message.components?.map(copyOf) };
  for (const one of controlsIn(copy)) one.custom_id = scoped(one.custom_id, scope);
  return copy;
}

export function modalIn(scope: string, modal: Modal): Modal {
  const fields = prefilled(modal);
  // A form that is tried again has its first mark already. The second need only differ, and an id is short.
  const mark = markOf(modal.custom_id.split(":").some(isMark) ? { all: JSON.stringify(fields) } : fields);
  return { ...modal, custom_id: `${scoped(modal.custom_id, scope)}:${mark}` };
}
