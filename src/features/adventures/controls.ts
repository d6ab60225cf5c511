/** The buttons and menus of adventures and their scenes. */

import { z } from "zod";
import { numberArgument } from "../../engine/controls.js";
import { control } from "../../kit/control.js";
import { idSchema } from "../../model/shapes.js";

const page = numberArgument.optional();
const flag = z.literal("y").optional();
const [adventure, scene] = [idSchema, idSchema];

export const playStarter = control("play-starter", {});

/** With no scene, the one that play has reached. */
export const openScene = control("scene", { scene: scene.optional(), page });
export const tapCue = control("scene-cue", { scene, cue: z.string(), again: flag });
export const goToScene = control("scene-next", { scene });
export const endEvening = control("scene-end", { session: numberArgument.optional() });
export const editScene = control("scene-edit", { scene });
/** It goes after that scene. With none, it begins a new adventure. */
export const writeScene = control("scene-write", { after: scene.optional() });

export const openContents = control("adventure", { adventure, page });
export const exportControl = control("adventure-export", { adventure });
export const deleteControl = control("adventure-delete", { adventure });

export const openShelf = control("adventures", { page });
export const uploadControl = control("adventure-upload", {});

export const offerControl = control("heroes-offer", { adventure });
/** `posted` is on the offer that the whole channel sees. */
export const claimControl = control("claim", { hero: scene, posted: flag });
