import type { Feature } from "../../engine/context.js";
import { help, sheetLines, words } from "./words.js";

export const levels: Feature = { name: "levels", words, help: { levels: help }, sheetLines };
