/** The handlers of the GM's screen, and of its pages for a character and for who is awaited. */

import type { Context } from "../../src/engine/context.js";
import { showCorrections, showGmScreen } from "../../src/engine/controls.js";
import { promptName } from "../../src/engine/passages.js";
import { knownQuestions } from "../../src/engine/questions.js";
import { requireGm } from "../../src/engine/rights.js";
import { callControl } from "../../src/features/gm-screen/controls.js";
import { correctionsScreen, gmScreen } from "../../src/features/gm-screen/screens.js";
import { withdrawCall } from "../../src/features/rolls/calls.js";
import * as waits from "../../src/features/waiting/controls.js";
import { waitsScreen } from "../../src/features/waiting/screens.js";
import { capitalised } from "../../src/model/names.js";
import { categoryOf, questionKinds } from "../../src/model/prompts.js";
import * as part from "../../src/ui/form-parts.js";
import type { Opening } from "../../src/ui/opening.js";
import { rollForCall } from "../shared/calls.js";
import { type Handlers, on } from "../shared/kit.js";
import { opens } from "../shared/openers.js";
import { screen } from "../shared/screens.js";
import { callForm } from "./call.js";
import { correctionOpeners } from "./corrections.js";
import { optionalLine } from "./parts.js";
import { partyOpeners } from "./party.js";

function withdrawalForm(ctx: Context): Opening {
  requireGm(ctx, "withdraw what is waiting");
  const waiting = knownQuestions(ctx).map(categoryOf);
  const entries = [...new Set(waiting)].map((kind) => ({
    value: kind,
    label: capitalised(promptName(ctx.game, kind)),
    detail: `${waiting.filter((one) => one === kind).length} waiting`,
  }));
  const parts = [
    part.radio({ id: "kind", label: "Which kind", entries }),
    optionalLine("count", "How many of the oldest", { placeholder: "All" }),
  ];
  return { form: { title: "Withdraw several", parts } };
}

export const gmScreenControls: Handlers = [
  screen(showGmScreen, gmScreen),
  opens(callControl, "gm call", callForm),
  ...partyOpeners,
  screen(showCorrections, correctionsScreen),
  ...correctionOpeners,
  screen(waits.showWaits, waitsScreen),
  opens(waits.nudgeControl, "gm nudge"),
  on(waits.rollForControl, (ctx, ref) => {
    rollForCall(ctx, { ...ref, whose: "rest" });
  }),
  on(waits.withdrawOneControl, (ctx, ref) => withdrawCall(ctx, ref, questionKinds)),
  opens(waits.withdrawManyControl, "gm withdraw", withdrawalForm),
];
