import { numberArgument } from "../../engine/controls.js";
import { control } from "../../kit/control.js";
import { idSchema } from "../../model/shapes.js";

/** With no `id`, the form makes a new table, and the page is of the list of tables. */
export const saveTableControl = control("save-table", { id: idSchema.optional() });
export const turnTablesControl = control("table-page", {
  page: numberArgument,
  id: idSchema.optional(),
});
