/** The form of an action that no screen has designed one for. */

import type { Command } from "../kit/command.js";
import type { Values } from "../kit/interaction.js";
import type { Spec } from "../kit/options.js";
import { capitalised } from "../model/names.js";
import * as part from "./form-parts.js";
import type { Opening } from "./opening.js";

const LONGEST_LINE = 200;

function partFor<Context>([id, spec]: [string, Spec<Context>]): part.Part {
  const asking = { id, label: capitalised(id.replaceAll("-", " ")), hint: spec.description, optional: !spec.required };
  if (spec.choices) return part.menu({ ...asking, entries: spec.choices.map((value) => ({ value, label: value })) });
  switch (spec.kind) {
    case "boolean":
      return part.menu({ ...asking, entries: ["Yes", "No"].map((label) => ({ value: label, label })) });
    case "file":
      return part.upload(asking);
    case "integer":
      return part.line(asking);
    case "text":
      return part.text({
        ...asking,
        longest: Math.min(spec.max ?? 0, part.FORM_LENGTH),
        short: (spec.max ?? 0) <= LONGEST_LINE,
      });
    case "member":
      return part.member(asking);
    case "role":
      return part.role(asking);
    case "channel":
      return part.channel(asking);
  }
}

/** A form made from an action's declaration, for the options that are not `given`. Those that do not fit are typed. */
export function generated<Context>({ description, options }: Command<Context>, given: Values = {}): Opening {
  const asked = options.filter(([name]) => !(name in given));
  if (asked.length === 0) return { given };
  const isTyped = ([, { kind, required }]: [string, Spec<Context>]): boolean =>
    !required && ["text", "integer", "boolean"].includes(kind);
  const ordered = [...asked.filter((one) => !isTyped(one)), ...asked.filter(isTyped)];
  const own = asked.length > part.MOST_PARTS ? ordered.slice(0, part.MOST_PARTS - 1) : ordered;
  const others = ordered.slice(own.length).map(([name]) => name);
  const parts = [...own.map(partFor), others.length > 0 && part.otherOptions(others)];
  return { given, form: { title: description, parts } };
}
