import type { Feature } from "../../engine/context.js";
import { help } from "./words.js";

export const fear: Feature = { name: "fear", setting: "fear", help: { fear: help } };
