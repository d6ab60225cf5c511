/** Tables that a GM writes and anyone rolls on. */
import type { Mechanic } from "../../engine/mechanic.js";
import { help, words } from "./words.js";

export const randomTables: Mechanic = { name: "random tables", words, help: { tables: help } };
