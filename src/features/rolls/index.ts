/** Plain rolls, secret rolls and the GM's calls. */

import type { Feature } from "../../engine/context.js";
import { help } from "./help.js";
import { question, words } from "./words.js";

export const rolls: Feature = { name: "rolls", words, help, questions: { call: question } };
