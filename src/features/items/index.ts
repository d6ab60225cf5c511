/** What characters carry, and the party's stash. */
import type { Feature } from "../../engine/context.js";
import { sheetLines, words } from "./words.js";

export const items: Feature = { name: "items", words, sheetLines };
