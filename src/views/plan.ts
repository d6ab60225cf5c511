/** The private panel that plans an action, one question at a time. */
import type { Choice } from "../game/encounters/plan-choices.js";
import type { Plan, Step } from "../game/encounters/plans.js";
import type { Message, Row } from "../kit/reply.js";
import { capitalised } from "../rules/words.js";
import { type Button, button, buttons, MENU_ENTRIES, menus } from "./components.js";
import * as controls from "./controls.js";
import { panel } from "./messages.js";
import { bold, plain, small } from "./text.js";

/** Three menus of gear leave a row for the traits. */
const MOST_GEAR = 3 * MENU_ENTRIES;

const aims = { attack: "Attack whom?", thwart: "Thwart whom?", task: "Toward which goal?" };

export function planPanel(step: Step): Message {
  const { plan, who } = step;
  const ask = (asks: "actor" | "target" | "gear" | "dice", placeholder: string, choices: Choice[]): Row[] =>
    menus(placeholder, (slot) => controls.plan.id({ ...plan, asks, slot }), choices);
  const next = (label: string, changes: Partial<Plan>): Button =>
    button(label, controls.plan.id({ ...plan, ...changes }));

  switch (step.ask) {
    case "actor":
      return panel(["Who acts?"], ask("actor", "Choose who", step.choices));
    case "kind": {
      const kinds = step.kinds.map((kind) =>
        next(kind === "withdraw" ? "Withdraw the last" : capitalised(kind), { kind }),
      );
      return panel(
        [
          `What will ${bold(who)} try?`,
          small(
            `Thwart cancels an opponent's successes, and is your only defence.${step.kinds.includes("task") ? " Task works toward a goal." : ""}`,
          ),
        ],
        buttons(...kinds),
      );
    }
    case "target": {
      const question = plan.kind === "thwart" || plan.kind === "task" ? aims[plan.kind] : aims.attack;
      const other = plan.track === "psychological" ? "physical" : "psychological";
      const swap = plan.kind === "attack" && next(`Make it ${other}`, { track: other });
      const mind = plan.kind === "attack" && plan.track === "psychological" ? " The attack is psychological." : "";
      return panel([`${bold(who)}: ${question}${mind}`], [...ask("target", question, step.choices), ...buttons(swap)]);
    }
    case "dice": {
      const gear = step.gear.slice(0, MOST_GEAR).map((choice) => ({ ...choice, chosen: choice.value === plan.gear }));
      const chosen = gear.find((choice) => choice.chosen);
      const hint = chosen
        ? ` Using ${plain(chosen.label)}.`
        : gear.length > 0
          ? " Pick any gear first. Gear that has its own trait needs nothing more."
          : "";
      const more = step.gear.length > MOST_GEAR && "For gear that is not listed, use /attack or /encounter declare.";
      return panel(
        [`${bold(who)}: roll what?${hint}`, more],
        [...ask("gear", "Gear", gear), ...ask("dice", "Dice to roll", step.choices)],
      );
    }
  }
}
