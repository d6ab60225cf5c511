/** Tables that a GM writes and anyone rolls on. */
import type { Mechanic } from "../../engine/mechanic.js";
import { help, words } from "./words.js";

export { saveTableControl, turnTablesControl } from "./controls.js";
export {
  deleteRandomTable,
  findRandomTable,
  isSecretTable,
  knownTables,
  openRandomTable,
  requireFreeTableName,
  requireRandomTable,
  rollNamedTable,
  rollRandomTable,
  saveRandomTable,
} from "./play.js";
export type { TableReading } from "./stored.js";
export { entryLine, tableSummary } from "./words.js";

export const randomTables: Mechanic = { name: "random tables", words, help: { tables: help } };
