/** The handlers of the guide, which makes a character and, where Paths are played, levels one. */

import { previewNamed, requireInPlay } from "../../src/engine/actors.js";
import type { Context } from "../../src/engine/context.js";
import { makeCharacter, showGuide, showSheet } from "../../src/engine/controls.js";
import { packControl, pointsControl } from "../../src/features/characters/controls.js";
import { makingScreen, nameForm } from "../../src/features/characters/guide-screens.js";
import { movePoints } from "../../src/features/characters/points.js";
import { requireSheetOf } from "../../src/features/characters/scores.js";
import { addItems } from "../../src/features/items/play.js";
import * as controls from "../../src/features/paths/controls.js";
import { outfitForm, ownForm, upgradeForm } from "../../src/features/paths/form-screens.js";
import * as learning from "../../src/features/paths/learning.js";
import { outfit } from "../../src/features/paths/outfit.js";
import * as paths from "../../src/features/paths/play.js";
import { type Step, stepFor, stepsDue, stepsFrom } from "../../src/features/paths/rule.js";
import * as screens from "../../src/features/paths/screens.js";
import type { Character } from "../../src/model/character.js";
import type { GameEvent } from "../../src/model/events.js";
import { isOn } from "../../src/rules/ruleset.js";
import { type Handlers, on, type Reply } from "./kit.js";
import { opens } from "./openers.js";
import { privateText } from "./replies.js";
import { screen } from "./screens.js";

/** Gives nothing where there is no Path to walk. */
export const guiding = (ctx: Context, character: Character): Reply | undefined =>
  stepsDue(character, ctx.rules).length > 0 ? { screen: showGuide.id({ character: character.id }) } : undefined;

/** A new hero's dice and abilities are told in the guide, as posting each would push it off a phone's screen. */
const TOLD_IN_GUIDE: GameEvent["type"][] = ["ability-saved", "score-raised"];

/** Makes a choice, and redraws the guide with what comes next. */
function goOn(ctx: Context, character: Character, from: Step, choose: () => void = () => {}): Reply {
  const types = character.level === 1 ? TOLD_IN_GUIDE : [];
  const told = ctx.quietly(choose, types).filter(({ type }) => types.includes(type));
  const [step] = stepsFrom(character, ctx.rules, from);
  const whose = { character: character.id };
  const note = screens.guideNote(ctx, told, step ? undefined : character);
  return { ...privateText(note), screen: step ? showGuide.id({ ...whose, step }) : showSheet.id(whose) };
}

export const guideControls: Handlers = [
  opens(makeCharacter, "character create", nameForm),
  {
    ...screen(showGuide, (ctx, { character: id, step }) => {
      const character = requireSheetOf(ctx, requireInPlay(previewNamed(ctx, id)));
      return isOn(ctx.rules, "paths") ? screens.guideScreen(ctx, character, step) : makingScreen(ctx, character, step);
    }),
    formerly: ["guide-skip"],
  },
  // Each would push the guide off a phone's screen if it were posted.
  on(
    pointsControl,
    (ctx, { character, way }, { picked }) => void ctx.quietly(() => movePoints(ctx, character, picked, way)),
  ),
  on(
    packControl,
    (ctx, { character }, { picked }) => void ctx.quietly(() => addItems(ctx, character, picked.join("\n"))),
  ),
  on(controls.pickControl, (ctx, { step, ...turn }, { picked }) => {
    const character = paths.requireStep(ctx, turn, step);
    const [first = ""] = picked;
    if (step === "gear") return { modal: outfitForm(character, Number(first) || 0) };
    if (step === "upgrades") return { modal: upgradeForm(character, learning.requireTalent(character, first)) };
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
    modal: ownForm(ctx, paths.requireStep(ctx, turn, stepFor(kind)), kind),
  })),
  on(controls.saveOwnControl, (ctx, { kind, ...turn }, { fields }) => {
    const character = paths.requireStep(ctx, turn, stepFor(kind));
    return goOn(ctx, character, stepFor(kind), () => learning.learnOwn(ctx, character, kind, fields));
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
