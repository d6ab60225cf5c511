/** The screens that roll and keep random tables. */

import { Stale } from "../../src/engine/context.js";
import { showTables } from "../../src/engine/controls.js";
import { knownTables } from "../../src/engine/random-tables.js";
import { requireGm } from "../../src/engine/rights.js";
import * as controls from "../../src/features/random-tables/controls.js";
import { tableForm, tableScreen, tablesScreen } from "../../src/features/random-tables/screens.js";
import type { Control } from "../../src/kit/control.js";
import * as part from "../../src/ui/form-parts.js";
import type { Opening } from "../../src/ui/opening.js";
import { type Handlers, on } from "../shared/kit.js";
import { type Opener, opens } from "../shared/openers.js";
import { screen, standingFor } from "../shared/screens.js";

/** An opener that gives its action the table's name. */
function uses<Args extends { id: string }>(
  control: Control<Args>,
  action: string,
  design?: (args: Args) => Opening,
): Opener {
  return opens(control, action, (ctx, args) => {
    const table = knownTables(ctx).find(({ id }) => id === args.id);
    if (!table) throw new Stale("That table has been deleted.");
    const opening = design?.(args);
    return { ...opening, given: { name: table.name, ...opening?.given } };
  });
}

const file = part.upload({ id: "file", label: "Its new entries", hint: "A text, Markdown, CSV or Foundry file" });

export const tableScreenControls: Handlers = [
  standingFor("table list", screen(showTables, tablesScreen)),
  screen(controls.showTable, (ctx, { id, page }) =>
    id ? tableScreen(ctx, { id, page }) : tablesScreen(ctx, { page }),
  ),
  standingFor(
    "table create",
    on(controls.newTableControl, (ctx) => {
      requireGm(ctx, "make a table");
      return { modal: tableForm({ name: "" }) };
    }),
  ),
  uses(controls.rollControl, "table roll", ({ secret }) => ({ given: { secret } })),
  uses(controls.editControl, "table edit"),
  uses(controls.replaceControl, "table edit", () => ({ form: { title: "Replace from a file", parts: [file] } })),
  uses(controls.repeatsControl, "table edit", ({ noRepeats }) => ({ given: { "no-repeats": noRepeats } })),
  uses(controls.resetControl, "table reset"),
  uses(controls.deleteControl, "table delete"),
];
