import { showGmScreen } from "../src/engine/controls.js";
import { withdrawOldest } from "../src/engine/prompts.js";
import { callRest, passTime } from "../src/features/campaigns/time.js";
import { adjust } from "../src/features/characters/scores.js";
import { requireFear, setFearRating } from "../src/features/fear/play.js";
import { cure } from "../src/features/injuries/play.js";
import { injuryName } from "../src/features/injuries/rule.js";
import { awardMilestone, awardXp } from "../src/features/levels/play.js";
import { answerWithGear, gearForCall } from "../src/features/rolls/call-gear.js";
import { help } from "../src/features/rolls/call-help.js";
import { callForRoll } from "../src/features/rolls/calling.js";
import { withdrawCall } from "../src/features/rolls/calls.js";
import * as calls from "../src/features/rolls/words.js";
import { nudge } from "../src/features/waiting/play.js";
import { summonsPosts } from "../src/features/waiting/screens.js";
import { boolean, choice, integer, required, text } from "../src/kit/options.js";
import { limits } from "../src/model/limits.js";
import { questionKinds } from "../src/model/prompts.js";
import { gmScreenControls } from "./gm-screen/index.js";
import { closingCall, fromCall, rollForCall } from "./shared/calls.js";
import { type CommandSet, command, group, on } from "./shared/kit.js";
import { everyone, hazard, LONG_TEXT, labels, modifier, need, note, secret } from "./shared/options.js";
import { answered, asking, closed } from "./shared/replies.js";
import { anyOfTraits, type Names, several, subjects } from "./shared/suggest.js";

const target = required(text("Who. List several with commas, or say everyone", LONG_TEXT, several));
const suffered: Names = (ctx, _, others) => [
  ...new Set(subjects(ctx, others).flatMap(({ injuries }) => injuries.map(injuryName))),
];

export const gmCommands: CommandSet = {
  command: group("gm", "For a GM: calls, time, rest, corrections and rewards", [
    command({
      name: "screen",
      description: "See the party at a glance, and run the game from there",
      options: {},
      run: () => ({ screen: showGmScreen.id({}) }),
    }),
    command({
      name: "call",
      description: "Call on players to roll a trait",
      options: {
        trait: required(text("The trait to roll, or a choice such as Might or Swiftness", limits.note, anyOfTraits)),
        target: everyone,
        need,
        modifier,
        secret,
        note,
        hazard,
        labels,
        quiet: boolean("Roll it for them at once, so that only GMs learn of it"),
        "on-pass": text("A rule line for each who passes, such as heal 1", limits.ruleLine),
        "on-fail": text("A rule line for each who fails, such as damage 1d6; give Prone", limits.ruleLine),
      },
      run: callForRoll,
    }),
    command({
      name: "nudge",
      description: "Ping whoever the table is waiting on, with their buttons",
      at: "/gm screen › Waiting › Nudge",
      options: {},
      run: (ctx) => ({ posts: summonsPosts(nudge(ctx)) }),
    }),
    command({
      name: "withdraw",
      description: "Withdraw the oldest calls, challenges or choices that nobody has answered",
      at: "/gm screen › Waiting › Several at once",
      options: {
        kind: required(choice("Which kind", [...questionKinds, "fear"])),
        count: integer("How many, all by default", 1, limits.amount),
      },
      run: withdrawOldest,
    }),
    command({
      name: "time",
      description: "Let days pass, so that injuries heal and effects end",
      at: "/gm screen › Let days pass",
      options: { days: required(integer("How many days", 1, limits.amount)) },
      run: passTime,
    }),
    command({
      name: "rest",
      description: "Call a rest, which heals and gives back lost dice",
      options: {
        target: everyone,
        days: integer("The days that pass, none by default", 0, limits.amount),
        heal: integer("The damage healed on each track, 4 by default", 0, limits.amount),
        fear: integer("How far Fear falls, none by default", 0, limits.amount),
      },
      run: (ctx, { fear, ...options }) =>
        callRest(ctx, options, fear ? { track: requireFear(ctx), by: fear } : undefined),
    }),
    command({
      name: "set-fear",
      description: "Set a Fear Rating",
      at: "/gm screen › (a character) › Set Fear",
      options: { target, rating: required(integer("The new rating", 0, limits.amount)) },
      run: setFearRating,
    }),
    command({
      name: "cure",
      description: "Remove a lasting injury, as a correction or a miracle",
      at: "/gm screen › (a character) › Cure an injury",
      options: { target, injury: required(text("Which injury", limits.note, suffered)) },
      run: cure,
    }),
    command({
      name: "adjust",
      description: "Set a bonus to the carrying limit or Life Points, or correct a level or XP",
      at: "/gm screen › (a character) › Level and bonuses",
      options: {
        target,
        "carry-bonus": integer("Added to the carrying limit, for a mule or a pack", -limits.amount, limits.amount),
        "life-bonus": integer("Added to the most Life Points", -limits.amount, limits.amount),
        level: integer("The level, with no score to raise for it", 1, limits.level),
        xp: integer("The total XP, with no level gained for it yet", 0, limits.xp),
      },
      run: adjust,
    }),
    command({
      name: "xp",
      description: "Award XP",
      at: "/gm screen › Award XP",
      options: { amount: required(integer("How much each gets", 1, limits.xp)), target: everyone },
      run: awardXp,
    }),
    command({
      name: "milestone",
      description: "Award a level",
      at: "/gm screen › Award a level",
      options: { target: everyone },
      run: awardMilestone,
    }),
  ]),
  controls: [
    ...gmScreenControls,
    on(calls.callControl, (ctx, ref) => (rollForCall(ctx, ref) ? {} : { ...answered, ...closingCall(ctx, ref) })),
    on(calls.callGearControl, (ctx, ref, answer) =>
      asking(calls.gearQuestion(fromCall(ref, answer), gearForCall(ctx, ref))),
    ),
    on(calls.pickGearControl, (ctx, ref, { picked: [key = ""] }) => {
      answerWithGear(ctx, ref, key);
      return { ...closed(), ...closingCall(ctx, ref) };
    }),
    on(calls.callHelpControl, (ctx, ref) => {
      const choices = help(ctx, ref);
      return choices ? asking(calls.helpQuestion(ref, choices)) : {};
    }),
    on(calls.pickHelpControl, (ctx, ref, { picked: [key = ""] }) => {
      help(ctx, ref, key);
      return closed();
    }),
    on(calls.withdrawCallControl, (ctx, ref) => {
      withdrawCall(ctx, ref, ["call", "track"]);
      return { ...answered, ...closingCall(ctx, ref) };
    }),
  ],
};
