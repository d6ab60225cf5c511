import { numberArgument } from "../../engine/controls.js";
import { control } from "../../kit/control.js";
import { idSchema } from "../../model/shapes.js";

export const saveItemsControl = control("items", { character: idSchema.optional() });

export const turnItemsControl = control("item-page", { character: idSchema, page: numberArgument });

export const saveStashControl = control("stash-items", {});

export const turnStashControl = control("stash-page", { page: numberArgument });

export const takeOneControl = control("stash-take", { page: numberArgument, slot: numberArgument });

export const showGearControl = control("gear", { character: idSchema });
