import { z } from "zod";
import { numberArgument } from "../../engine/controls.js";
import { control } from "../../kit/control.js";

/** `agreed` stands for the changes that were listed. With no `shipped`, the pack is the one that was uploaded. */
export const agreeToPackControl = control("add-pack", { agreed: z.string(), shipped: z.string().optional() });
export const pickPackControl = control("pick-pack", {});
export const switchControl = control("switch", { kind: z.enum(["setting", "track"]) });
export const turnWorkshopControl = control("workshop-page", { page: numberArgument });
