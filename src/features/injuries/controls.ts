import { numberArgument, promptArguments } from "../../engine/controls.js";
import { control } from "../../kit/control.js";

export const injuryControl = control("injury", { ...promptArguments, slot: numberArgument });

/** The value of the menu's last entry. */
export const NO_INJURY = "-";
