import { z } from "zod";
import { numberArgument } from "../../engine/controls.js";
import { control } from "../../kit/control.js";
import { idSchema } from "../../model/shapes.js";

const whose = { character: idSchema };

export const rollTraitControl = control("roll-trait", {
  ...whose,
  slot: numberArgument.optional(),
  trait: z.string().optional(),
});
export const showWaitingControl = control("waiting", whose);
export const showFullSheetControl = control("sheet-text", whose);
export const showEditControl = control("edit", whose);
export const showCharactersControl = control("characters", { page: numberArgument.optional() });

/** A form for a member who has no sheet yet names no character. */
export const saveScoresControl = control("scores", { character: idSchema.optional() });
export const saveSuccessorControl = control("successor-made", whose);

/** `menu` tells one of the guide's menus from another. */
export const pointsControl = control("points", { ...whose, way: z.enum(["add", "take"]), menu: z.string() });
export const packControl = control("pack-gear", { ...whose, slot: numberArgument });

/** `shown` is the fingerprint of the name that the screen showed, which may since have given way to another. */
const ending = { ...whose, shown: z.string().optional() };

/** What the Edit screen opens. */
export const edits = {
  name: control("rename", whose),
  looks: control("looks", whose),
  mastery: control("mastery", whose),
  habits: control("habits", whose),
  bond: control("bond", whose),
  endBond: control("bond-end", ending),
  nemesis: control("nemesis", whose),
  endNemesis: control("nemesis-end", ending),
  effect: control("effect-add", whose),
  endEffect: control("effect-end", whose),
  away: control("away", { ...whose, back: z.literal("back").optional() }),
  lend: control("lend", { ...whose, end: z.literal("end").optional(), shown: ending.shown }),
  play: control("play-as", whose),
  retire: control("retire", whose),
  download: control("character-export", whose),
  remove: control("character-delete", whose),
};
