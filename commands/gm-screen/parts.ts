/** Parts that several of the GM's forms share. */

import type { Context } from "../../src/engine/context.js";
import { referenceTo } from "../../src/engine/lookup.js";
import { requireGm } from "../../src/engine/rights.js";
import { thoseInPlay } from "../../src/features/gm-screen/screens.js";
import type { Character } from "../../src/model/character.js";
import { isEntry } from "../../src/model/character.js";
import * as part from "../../src/ui/form-parts.js";

/** The `target` option. It opens on that character or, with none, may be left empty for the whole party. */
export function who(ctx: Context, first?: Character, among: Pick<Character, "name">[] = thoseInPlay(ctx)): part.Part {
  requireGm(ctx, "use the GM's screen");
  const others = among.filter(({ name }) => name !== first?.name).map(({ name }) => ({ value: name, label: name }));
  // The name of a bestiary's entry would mean its copy, if one is fighting.
  const own = first && { value: isEntry(first) ? referenceTo(first) : first.name, label: first.name, chosen: true };
  const all = own ? [own, ...others] : others;
  return part.menu({
    id: "target",
    label: "Who",
    entries: all,
    most: all.length,
    ...(!first && { optional: true, placeholder: "The whole party" }),
  });
}

/** A line that may be left empty. */
export const optionalLine = (id: string, label: string, more: Partial<part.Field> = {}): part.Part =>
  part.line({ id, label, optional: true, ...more });
