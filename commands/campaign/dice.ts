import { editDice } from "../../src/features/procedures/controls.js";
import { diceForm } from "../../src/features/workshop/dice-screens.js";
import { A_DIE, defineDice, pushKinds, readings } from "../../src/features/workshop/typed-dice.js";
import { choice, integer } from "../../src/kit/options.js";
import { tracksIn } from "../../src/rules/tracks.js";
import { modalOf } from "../../src/ui/opening.js";
import { command } from "../shared/kit.js";
import { opens } from "../shared/openers.js";
import { name } from "../shared/options.js";
import { namesOf } from "../shared/suggest.js";

export const campaignDice = command({
  name: "dice",
  description: "Give this campaign dice of its own",
  at: "/campaign show › House rules › Dice of our own",
  options: {
    read: choice("Count every die, or read only the highest", readings),
    "success-on": integer("The lowest face that succeeds", 1, 6),
    explode: name("The lowest face that brings another die, or none", () => ["none", "6", "5"]),
    ones: choice("What 1s do. A glitch is more than half the dice", ["nothing", "cancel", "glitch"]),
    zero: name("What a pool of no dice rolls", () => ["nothing", "lower-of-two"]),
    extra: name("The track that adds a die for each point, or none", ({ rules }) => [
      "none",
      ...namesOf(tracksIn(rules)),
    ]),
    push: choice("The dice that a push rolls again", pushKinds),
    "push-cost": name("Nothing, a die of the trait if it fails, or what it adds to a track", ({ rules }) => [
      "nothing",
      A_DIE,
      ...tracksIn(rules).map((track) => `1 ${track.name}`),
    ]),
  },
  run(ctx, options) {
    if (Object.values(options).some((value) => value !== undefined)) return defineDice(ctx, options);
    return { modal: modalOf(editDice.id({}), diceForm(ctx).form) };
  },
});

export const diceOpener = opens(editDice, "campaign dice", diceForm);
