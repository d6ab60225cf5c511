/** The views' own buttons, menus and forms, and what each id carries. Posted ones must keep working, so these only ever grow. */
import { z } from "zod";
import { boardButtons } from "../combat/encounter/buttons.js";
import { numberArgument as count } from "../engine/controls.js";
import { control } from "../kit/control.js";
import { actionKinds } from "../rules/encounter.js";
import { damageTracks, idSchema as id } from "../rules/shapes.js";

const word = z.string().optional();
const encounter = { encounter: id, revision: count };
const stream = z.enum(["open", "secret"]);

export const showQuestions = control("questions", {});

export const rollTrait = control("roll-trait", { character: id, slot: count.optional() });
export const showWaiting = control("waiting", { character: id });
/** A form for a member who has no sheet yet names no character. */
export const saveScores = control("scores", { character: id.optional() });
export const saveItems = control("items", { character: id.optional() });
export const turnItems = control("item-page", { character: id, page: count });
export const saveStash = control("stash-items", {});
export const turnStash = control("stash-page", { page: count });
export const takeOne = control("stash-take", { page: count, slot: count });
export const speak = control("say", { character: id.optional() });

export const board = control("board", { ...encounter, deed: z.enum(boardButtons) });
export const attackPick = control("attack-pick", encounter);
export const askWords = control("ask-words", { encounter: id, action: id });
export const saveWords = control("words", { encounter: id, action: id });
export const reveal = control("reveal", { ...encounter, slot: count });
/** A menu fills the field named `asks`. A button carries the whole of the next plan. */
export const plan = control("plan", {
  ...encounter,
  panel: id,
  actor: word,
  kind: z.enum([...actionKinds, "withdraw"]).optional(),
  track: z.enum(damageTracks).optional(),
  target: word,
  gear: word,
  asks: z.enum(["actor", "target", "gear", "dice", "saved"]).optional(),
  slot: count.optional(),
  saved: word,
});

export const turnNpcs = control("npc-page", { page: count });
export const turnLog = control("log", { direction: z.enum(["older", "newer"]), from: count, subject: word });
export const showEntry = control("entry", { entry: count });
export const showFullSheet = control("sheet-text", { character: id });
export const showGear = control("gear", { character: id });
export const help = control("help", {});
export const recap = control("recap", { subject: word, from: count.optional() });
export const unseal = control("unseal", { stream, serial: count });
export const downloadProof = control("proof", {
  stream,
  first: count,
  last: count,
  entry: count.optional(),
  roll: count.optional(),
});
export const deleteCampaign = control("delete-campaign", {});
export const forget = control("forget", { member: z.string() });
export const cancel = control("cancel", {});
