/** Tables that a GM writes and anyone rolls on. */

import type { Feature } from "../../engine/context.js";
import { help, words } from "./words.js";

export const randomTables: Feature = { name: "random tables", words, help: { tables: help } };
