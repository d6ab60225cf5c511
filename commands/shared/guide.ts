/** The handlers of the guide, which /character create, /character levelup and the sheet all open. */

import { requireControlled } from "../../src/engine/actors.js";
import type { Context } from "../../src/engine/context.js";
import { refuseAsSettled } from "../../src/engine/prompts.js";
import * as controls from "../../src/features/paths/controls.js";
import * as learning from "../../src/features/paths/learning.js";
import { outfit } from "../../src/features/paths/outfit.js";
import * as paths from "../../src/features/paths/play.js";
import type { Step } from "../../src/features/paths/rule.js";
import * as screens from "../../src/features/paths/screens.js";
import type { ControlHandler } from "../../src/kit/control.js";
import type { Character } from "../../src/model/character.js";
import type { GameEvent } from "../../src/model/events.js";
import { on, type Reply } from "./kit.js";
import { closed, privateMessages } from "./replies.js";

/** Gives nothing if there is nothing to choose. */
export function guiding(ctx: Context, character: Character): Reply | undefined {
  const panel = screens.guidePanel(ctx, character);
  return panel && privateMessages(panel);
}

/** A new hero's dice and abilities are told in the guide, as posting each would push it off a phone's screen. */
const TOLD_IN_GUIDE: GameEvent["type"][] = ["ability-saved", "score-raised"];

/** Makes a choice, and redraws the guide with what comes next. */
function goOn(ctx: Context, character: Character, from: Step, choose: () => void = () => {}): Reply {
  const types = character.level === 1 ? TOLD_IN_GUIDE : [];
  const told = ctx.quietly(choose, types).filter(({ type }) => types.includes(type));
  const update = screens.guidePanel(ctx, character, from, told) ?? screens.lastPanel(ctx, character, told);
  return update ? { update } : closed();
}

export const guideControls: ControlHandler<Context>[] = [
  on(controls.openGuideControl, (ctx, ref) => guiding(ctx, requireControlled(ctx, ref.character)) ?? refuseAsSettled()),
  on(controls.skipControl, (ctx, { character, to }) => goOn(ctx, requireControlled(ctx, character), to)),
  on(controls.pickControl, (ctx, { step, ...turn }, { picked }) => {
    const character = paths.requireStep(ctx, turn, step);
    const [first = ""] = picked;
    if (step === "gear") return { modal: screens.outfitForm(character, Number(first) || 0) };
    if (step === "upgrades") return { modal: screens.upgradeForm(character, learning.requireTalent(character, first)) };
    return goOn(ctx, character, step, () => {
      if (step === "path") paths.takePath(ctx, character, first);
      else if (step === "key") paths.chooseKey(ctx, character, first);
      else if (step === "boost") paths.chooseBoost(ctx, character, first);
      else if (step === "dice") paths.placeDice(ctx, character, picked);
      else learning.learnExamples(ctx, character, step === "powers" ? "Power" : "Talent", picked);
    });
  }),
  on(controls.forgoControl, (ctx, turn) => {
    const character = paths.requireStep(ctx, turn, "powers");
    paths.forgoPowers(ctx, character);
    return goOn(ctx, character, "dice");
  }),
  on(controls.openOwnControl, (ctx, { kind, ...turn }) => ({
    modal: screens.ownForm(ctx, learning.requireOwed(ctx, turn, kind), kind),
  })),
  on(controls.saveOwnControl, (ctx, { kind, ...turn }, { fields }) => {
    const character = learning.requireOwed(ctx, turn, kind);
    return goOn(ctx, character, kind === "Power" ? "powers" : "talents", () =>
      learning.learnOwn(ctx, character, kind, fields),
    );
  }),
  on(controls.saveUpgradeControl, (ctx, { talent, ...turn }, { fields }) => {
    const character = paths.requireStep(ctx, turn, "upgrades");
    learning.upgradeTalent(ctx, character, talent, fields);
    return goOn(ctx, character, "upgrades");
  }),
  on(controls.saveOutfitControl, (ctx, { armor, ...turn }, { fields }) => {
    const character = paths.requireStep(ctx, turn, "gear");
    outfit(ctx, character, armor, fields);
    return goOn(ctx, character, "gear");
  }),
];
