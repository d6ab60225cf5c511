/** Rolls and attacks that are kept under a name. */

import type { Feature } from "../../engine/context.js";
import { help, words } from "./words.js";

export const savedRolls: Feature = { name: "saved", words, help: { saved: help } };
