/** MUSE's Paths, and the guide through a hero's choices. */

import type { Feature } from "../../engine/context.js";
import { help, sheetLines, words } from "./words.js";

export const paths: Feature = { name: "paths", setting: "paths", words, help: { paths: help }, sheetLines };
