/** A campaign's own dice, as a GM gives them. What is not given stays as it is in the dice in play, as far as it can. */

import type { Context } from "../../engine/context.js";
import { requireGm } from "../../engine/rights.js";
import type { DiceRule } from "../../model/dice.js";
import { limits } from "../../model/limits.js";
import { keyOf, sameName } from "../../model/names.js";
import { faultInProcedure, type Procedure, type Push } from "../../model/procedure.js";
import { FACES, lowestSuccess, procedureOf } from "../../rules/dice.js";
import { sameData } from "../../rules/equality.js";
import { choose } from "../../rules/names.js";
import { pushIn } from "../../rules/pushes.js";
import { refuse } from "../../rules/refusal.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { tracksIn } from "../../rules/tracks.js";

export const readings = ["count", "highest"] as const;
export const pushKinds = ["none", "all", "misses"] as const;

/** What a failed push costs under Overexertion. */
export const A_DIE = "a die";

/** Dice with no push of their own have this one, so that the overexertion switch works with any. */
const OVEREXERTION: Push = { takes: "all", loses: 1, adds: 0 };

export interface DiceOptions {
  read?: (typeof readings)[number] | undefined;
  "success-on"?: number | undefined;
  explode?: string | undefined;
  ones?: DiceRule["ones"] | undefined;
  zero?: string | undefined;
  extra?: string | undefined;
  push?: (typeof pushKinds)[number] | undefined;
  "push-cost"?: string | undefined;
}

const isNo = (typed: string): boolean => /^(no|none|nothing|never|off|false|0)$/.test(keyOf(typed));
const isYes = (typed: string): boolean => /^(yes|on|true)$/.test(keyOf(typed));

/** A face stands for itself and all above it. */
function readExplosions(typed: string): number[] {
  if (isNo(typed)) return [];
  const faces = isYes(typed) ? [6] : (typed.normalize("NFKC").match(/\d+/g) ?? []).map(Number);
  if (faces.length === 0 || faces.some((face) => !FACES.includes(face)))
    refuse("explode takes none, or the lowest face that explodes, such as 6.");
  const lowest = Math.min(...faces);
  if (lowest === 1) refuse("If every face explodes, a roll never ends. Give 4, 5 or 6, or none.");
  if (lowest < 4) refuse("If most faces explode, a roll may hardly ever end. Give 4, 5 or 6, or none.");
  return faces.length > 1 ? FACES.filter((face) => faces.includes(face)) : FACES.slice(lowest - 1);
}

function readZero(typed: string): DiceRule["zero"] {
  if (isNo(typed) || keyOf(typed) === "fail") return undefined;
  if (isYes(typed) || /low|worst|worse|two/i.test(typed)) return "lower-of-two";
  return refuse("zero says what a pool of no dice rolls: nothing, or lower-of-two.");
}

/** The best faces keep their extra worth. */
const worthFrom = (lowest: number, { worth }: DiceRule): number[] =>
  FACES.map((face) => (face < lowest ? 0 : Math.max(1, worth[face - 1] ?? 0)));

function ruleFrom(former: DiceRule, options: DiceOptions): DiceRule {
  const isSwitched = options.read !== undefined && (options.read === "highest") !== !!former.highest;
  const base = isSwitched ? procedureOf({ dice: former.highest ? "fours" : "highest" }).rule : former;
  const worth = worthFrom(options["success-on"] ?? lowestSuccess(base), base);
  const explodes =
    options.explode === undefined ? base.explodes?.filter((face) => worth[face - 1]) : readExplosions(options.explode);
  const ones = options.ones ?? (former.ones === "glitch" ? former.ones : base.ones);
  const { explodes: _, ones: __, zero, ...kept } = base;
  return {
    ...kept,
    worth,
    ...(explodes?.length && { explodes }),
    ...(ones && ones !== "nothing" && { ones }),
    zero: options.zero === undefined ? zero : readZero(options.zero),
  };
}

/** A secret track would give itself away. */
function readTrack(typed: string, rules: Ruleset): string {
  const tracks = tracksIn(rules);
  if (tracks.length === 0) refuse(`There is no open track called “${typed}”. Make it first, with /track create.`);
  return choose(typed, tracks, "open track").name;
}

/** `nothing`, `a die`, or what it adds to a track: `2 Heat`, `Heat +2`, `Heat`. */
function readCost(typed: string, rules: Ruleset): Pick<Push, "loses" | "adds" | "track"> {
  if (isNo(typed) || keyOf(typed) === "free") return { loses: 0, adds: 0 };
  if (/^(a |one |1 )?die$/.test(keyOf(typed))) return { loses: 1, adds: 0 };
  const isName = tracksIn(rules).some(({ name }) => sameName(name, typed));
  const [amount = "1"] = (!isName && /^\+?\d+ | \+?\d+$/.exec(typed)) || [];
  const adds = Number(amount);
  if (adds < 1 || adds > limits.toll) refuse(`A push can add from 1 to ${limits.toll} to a track.`);
  return { loses: 0, adds, track: readTrack(isName ? typed : typed.replace(amount, "").trim(), rules) };
}

function pushFrom(rules: Ruleset, track: string | undefined, options: DiceOptions): Push | undefined {
  const { push: kind, "push-cost": typed } = options;
  const former = pushIn(rules);
  const resting = procedureOf(rules).push;
  if (kind === "none") {
    if (typed !== undefined && !isNo(typed))
      refuse(
        "With no push there is nothing to pay for. Leave out push-cost.",
        "With no push there is nothing to pay for. Leave its cost empty.",
      );
    return OVEREXERTION;
  }
  const cost = typed === undefined ? undefined : readCost(typed, rules);
  if (!former && !kind && !cost) return resting;
  const { loses = 0, adds = 0, track: paidIn } = cost ?? former ?? {};
  return {
    name: loses > 0 ? undefined : cost || !former ? (former?.name ?? "Push") : former.name,
    takes: kind ?? former?.takes ?? "all",
    loses,
    adds,
    track: paidIn === track ? undefined : paidIn,
    barredByTrackOne: track ? former?.barredByTrackOne : undefined,
  };
}

function procedureFrom(rules: Ruleset, options: DiceOptions): Procedure {
  const former = procedureOf(rules);
  const rule = ruleFrom(former.rule, options);
  const { extra } = options;
  const track = extra === undefined ? former.track : isNo(extra) ? undefined : readTrack(extra, rules);
  const readsAlike = sameData(rule.worth, former.rule.worth) && !rule.highest === !former.rule.highest;
  return {
    ...former,
    rule,
    mastered: readsAlike ? former.mastered : { worth: worthFrom(Math.max(2, lowestSuccess(rule) - 1), rule) },
    track,
    onTrackOne: track && former.onTrackOne,
    push: pushFrom(rules, track, options),
    resist: rule.highest && former.resist,
  };
}

export function defineDice(ctx: Context, options: DiceOptions): void {
  requireGm(ctx, "change the dice");
  const { campaign, rules } = ctx;
  const dice = procedureFrom(rules, options);
  const fault = faultInProcedure(dice);
  if (fault) refuse(`${fault}.`);
  const isAboutPush = (options.push ?? options["push-cost"]) !== undefined;
  const overexertion = !isAboutPush ? rules.overexertion : options.push === "none" || dice.push?.name ? "off" : "on";
  if (sameData(dice, procedureOf(rules)) && overexertion === rules.overexertion)
    refuse("Those are the dice that this campaign already has, so nothing changed.");
  ctx.emit({ type: "dice-defined", dice });
  if (overexertion !== rules.overexertion)
    ctx.emit({ type: "setting-changed", setting: "overexertion", from: rules.overexertion, to: overexertion });
  campaign.ownDice = dice;
  campaign.settings = { ...campaign.settings, dice: "own", overexertion };
}
