/** The handlers of Set up a game, which the hello, /help and the campaign's screen all open. */

import { setUp } from "../../src/features/campaigns/controls.js";
import { setUpGame } from "../../src/features/front-door/play.js";
import { nextStep, nextStepScreen, setUpForm, whoSetsUp } from "../../src/features/front-door/screens.js";
import { choicesIn } from "../../src/kit/form.js";
import { onForm } from "../shared/forms.js";
import type { Handlers } from "../shared/kit.js";
import { privateText } from "../shared/replies.js";
import { screen, standingFor } from "../shared/screens.js";

const takeForm = onForm(setUp, setUpForm, (ctx, _, { game = "", gms }) => {
  setUpGame(ctx, game, gms === undefined ? undefined : choicesIn(gms));
  return { screen: nextStep.id({}) };
});

export const setUpControls: Handlers = [
  standingFor("campaign preset", {
    ...takeForm,
    run: (ctx, words, answer) => (ctx.isGm ? takeForm.run(ctx, words, answer) : privateText(whoSetsUp(ctx))),
  }),
  screen(nextStep, nextStepScreen),
];
