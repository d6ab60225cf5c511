import type { Mechanic } from "../../engine/mechanic.js";
import { help } from "./words.js";

export const fear: Mechanic = { name: "fear", setting: "fear", help: { fear: help } };
