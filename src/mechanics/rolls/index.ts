/** Plain rolls, secret rolls and the GM's calls. */
import type { Mechanic } from "../../engine/mechanic.js";
import { help, question, words } from "./words.js";

export { answerWithGear, gearForCall } from "./call-gear.js";
export { answerCall, takeCall, withdrawCall } from "./calls.js";
export { callControl, callGearControl, peekControl, pickGearControl, withdrawCallControl } from "./controls.js";
export {
  callForRoll,
  emitRoll,
  peek,
  type RollOptions,
  roll,
  rollAlone,
  rollFor,
  rollOrdinary,
  rollTrait,
  rollUnasked,
  sheetless,
} from "./play.js";

export { callButtons, gearQuestion, passOrFail, resultLine, scored, standInLines, versus } from "./words.js";

export const rolls: Mechanic = { name: "rolls", words, help, questions: { call: question } };
