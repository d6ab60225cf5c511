/** Speaking or acting as a character, with rolls in the text. */

import type { Feature } from "../../engine/context.js";
import { words } from "./words.js";

export const speech: Feature = { name: "speech", words };
