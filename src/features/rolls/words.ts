import { z } from "zod";
import type { Questions } from "../../engine/context.js";
import { makeCharacter, numberArgument, promptArguments } from "../../engine/controls.js";
import { joined, type Line, rollCall, say, series, strong } from "../../engine/lines.js";
import { type Button, type Question, shownBare, type Verdict, type WordsFor } from "../../engine/passages.js";
import { awaited, type PromptRef, refOf } from "../../engine/prompts.js";
import { control } from "../../kit/control.js";
import type { Events } from "../../model/events.js";
import type { Who } from "../../model/facts.js";
import { exactly, startOf } from "../../model/names.js";
import type { Prompt } from "../../model/prompts.js";
import { type Call, type rollEvents, traitsOf } from "../../model/rolls.js";
import { procedureOf } from "../../rules/dice.js";
import { holdsForfeits, pushIn } from "../../rules/pushes.js";
import { explainOutcome } from "../../rules/rule-line/explain.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { tracksIn } from "../../rules/tracks.js";
import { dice, listed, signed, successes } from "../../rules/words.js";
import { labelWords, needWords, passOrFail, resistedVerdict, resultLine } from "../procedures/results/words.js";
import { type GearChoice, gearOfUse } from "./call-gear.js";
import { canBeHelped, type HelpChoice } from "./call-help.js";
import { NO_TOTAL } from "./notation/roll.js";
import { readingInWords } from "./notation/words.js";

/** On a private panel, the message that has the call's own buttons. */
const on = z
  .string()
  .regex(/^\d{1,20}$/)
  .optional();

/** `choice` is the place of a trait among those that the call offers. */
export const callControl = control("call", {
  ...promptArguments,
  whose: z.enum(["mine", "rest"]),
  choice: numberArgument.optional(),
  push: z.literal("push").optional(),
  on,
});
export const callHelpControl = control("call-help", promptArguments);
export const pickHelpControl = control("pick-help", { ...promptArguments, slot: numberArgument });
export const whoIsLeftControl = control("call-left", promptArguments);
export const rollPoolControl = control("roll-pool", {});
export const peekControl = control("peek", { entry: numberArgument });
export const withdrawCallControl = control("withdraw-call", { ...promptArguments, on });
export const callGearControl = control("call-gear", promptArguments);
export const pickGearControl = control("pick-gear", { ...promptArguments, slot: numberArgument, on });

export const scored = (count: number): Line => strong(successes(count));

export const versus = (who: Who | undefined): Line => (who ? say` against ${who}` : []);

/** `Might or Swiftness, needing 2 successes, in secret` */
function calledFor(call: Omit<Events["roll-called"], "type" | "audience">, rules: Ruleset): Line {
  const { trait, or = [], need, modifier, hazard, labelled, secret } = call;
  return joined([
    strong(listed([trait, ...or], "or")),
    need !== undefined && `needing ${needWords(need, procedureOf(rules).rule)}`,
    !!modifier && `at ${signed(modifier)}`,
    hazard && "against a hazard",
    labelled && labelWords(labelled),
    secret && "in secret",
  ]);
}

export const words: WordsFor<typeof rollEvents> = {
  rolled: ({ who, trait, against, helpers, need, passed, thrown, labelled, resisted, note }) => {
    const rolls = who.is === "reader" ? say`You roll` : say`${who} ${resisted ? "resists with" : "rolls"}`;
    const terms = say`${versus(against)}${helpers && say`, helped by ${series(helpers)}`}${labelled && ` (${labelWords(labelled)})`}`;
    const verdict = resisted ? resistedVerdict(thrown, resisted) : passOrFail(thrown, need, passed);
    const what = trait ?? (thrown.pool && dice(thrown.pool.dice));
    const faces = shownBare(thrown);
    return {
      topic: "roll",
      line: say`${rolls}${trait && ` ${trait}`}${terms}: ${resisted ? say`${verdict.heading}.` : resultLine(thrown, need, passed)}`,
      verdict,
      brief: say`${rolls} ${what}${terms}`,
      note,
      dice: [faces.sum === what ? { ...faces, sum: undefined } : faces],
    };
  },
  "rolled-in-secret": ({ who }, { entry }) => ({
    topic: "roll",
    line: say`${who} rolls in secret.`,
    button: { label: "Show me", id: peekControl.id({ entry }) },
  }),
  "roll-called": (call, { rules }) => ({
    topic: "roll",
    line: say`The GM calls for ${calledFor(call, rules)}.`,
    note: call.note,
  }),
  "call-answered": () => ({ line: say`That answers the GM's call.` }),
  "call-waits": ({ on }) => ({ line: say`Still to roll: ${series(on)}.` }),
  "stakes-set": ({ pass, fail }, { rules }) => ({
    line: joined(
      [
        pass.length > 0 && `On a pass: ${explainOutcome(pass, rules)}.`,
        fail.length > 0 && `On a fail: ${explainOutcome(fail, rules)}.`,
        fail.length > 0 && pushIn(rules) && !holdsForfeits(rules) && "That falls at once, so nobody can overexert.",
      ],
      " ",
    ),
  }),
  helped: ({ who, whom }, { rules }) => {
    const { help: toll } = procedureOf(rules);
    return {
      line: say`${who} helps ${whom}, for one more die.${toll && ` It takes ${toll.adds} ${toll.track} as the dice fall.`}`,
    };
  },
  "call-settled": ({ passed, failed }) => {
    const all = [...passed, ...failed];
    const tone = failed.length === 0 ? "good" : passed.length === 0 ? "bad" : "even";
    const heading = [`${{ good: "Everyone", bad: "Nobody", even: `${passed.length} of ${all.length}` }[tone]} passed`];
    const brief =
      tone === "even" ? say`${rollCall(passed)} passed. ${rollCall(failed)} failed.` : say`${rollCall(all)}.`;
    return { topic: "roll", line: say`${heading}: ${brief}`, verdict: { heading, tone }, brief };
  },
  "notation-rolled": ({ who, notation, total, working, fault, reading, comparison, passed, note, several }) => {
    const result = passed !== undefined && (passed ? "Pass" : "Fail");
    const tone = passed ? "good" : "bad";
    const line = say`${who} rolls ${notation}: ${strong(String(total ?? "no total"))}${result && `. ${result}.`}`;
    const score = `${result ? `${result} · ` : ""}${total ?? "No total"}`;
    const dice = fault ? NO_TOTAL[fault] : working;
    const read = reading && !several?.repeats && readingInWords(reading, comparison);
    const details = { line: joined([dice, read], " · ") };
    if (!several) {
      const verdict: Verdict = { heading: [score], tone: result ? tone : "plain" };
      return [{ topic: "roll", line, verdict, brief: say`${who} rolls ${notation}`, note }, details];
    }
    // Several rolls share a card, at a line each.
    const verdict: Verdict = { heading: say`${who} makes ${several.of} rolls`, tone: "plain" };
    return [
      {
        topic: "roll",
        line,
        verdict: several.at === 0 ? verdict : undefined,
        brief: joined([strong(score), details.line], " · "),
        note: several.repeats ? undefined : note,
      },
      { ...details, brief: [] },
    ];
  },
};

/** With several `traits`, each has a button. `more` follow those. */
export function callButtons(prompt: Prompt, traits: string[] = [], more: Button[] = []): Button[] {
  const mine = { ...refOf(prompt), whose: "mine" } as const;
  const choices = traits.map((trait, choice) => ({
    label: `Roll ${trait}`,
    id: callControl.id({ ...mine, choice }),
    main: true,
  }));
  return [
    ...(choices.length > 1 ? choices : [{ label: "Roll", id: callControl.id(mine), main: true }]),
    ...more,
    { label: "Who is left", id: whoIsLeftControl.id(refOf(prompt)) },
  ];
}

/** Everyone sees a call's own buttons, so the GM's are here. */
export function whoIsLeft(ref: PromptRef & { on?: string | undefined }, left: Who[], isGm: boolean): Question {
  if (left.length === 0) return { line: say`That call is waiting on nobody.` };
  const ofGm = [
    { label: "Roll for the rest", id: callControl.id({ ...ref, whose: "rest" }), main: true },
    { label: "Withdraw", id: withdrawCallControl.id(ref) },
  ];
  return { line: say`Still to roll: ${series(left)}.`, buttons: isGm ? ofGm : [] };
}

function boostButtons(call: Call, rules: Ruleset): Button[] {
  const { boost } = procedureOf(rules);
  const traits = traitsOf(call);
  if (!boost || !exactly(boost.track, tracksIn(rules))) return [];
  return traits.map((trait, choice) => ({
    label: `${boost.name}${traits.length > 1 ? `: ${trait}` : ` (+${boost.adds} ${startOf(boost.track, 30)})`}`,
    id: callControl.id({ ...refOf(call), whose: "mine", choice, push: "push" }),
  }));
}

export const question: Questions["call"] = {
  name: "called roll",
  ask(ctx, call, { who }) {
    const hasGear = awaited(ctx, call).some((character) => gearOfUse(ctx, call, character).length > 0);
    const [trait = "", ...or] = traitsOf(call);
    const terms = calledFor({ ...call, ...call.attempt, trait, or }, ctx.rules);
    return {
      line: say`${series(who)}, roll ${terms}.${call.note !== undefined && ["\n", { emphasis: `“${call.note}”` }]}`,
      buttons: callButtons(call, traitsOf(call), [
        ...boostButtons(call, ctx.rules),
        ...(hasGear ? [{ label: "With gear", id: callGearControl.id(refOf(call)) }] : []),
        ...(canBeHelped(ctx, call) ? [{ label: "Help", id: callHelpControl.id(refOf(call)) }] : []),
      ]),
    };
  },
};

const POOLS_OFFERED = 12;

/** For someone with no character, who has not said what to roll. */
export function poolQuestion(): Question {
  const entries = Array.from({ length: POOLS_OFFERED }, (_, at) => ({ value: `${at + 1}`, label: dice(at + 1) }));
  return {
    line: say`Roll plain dice, or make a character and roll their traits.`,
    menus: [{ placeholder: "How many dice?", idOf: () => rollPoolControl.id({}), entries }],
    buttons: [{ label: "Make a character", id: makeCharacter.id({}) }],
  };
}

export function gearQuestion(ref: PromptRef, choices: GearChoice[]): Question {
  const entries = choices.map(({ key, character, name, trait, dice }) => ({
    value: key,
    label: trait ? `${name} · ${trait}` : name,
    detail: `${signed(dice)} for ${character.name}`,
  }));
  return {
    line: say`Pick an item to roll with. To bring several, type the /roll yourself.`,
    menus: [{ placeholder: "Roll with what?", idOf: (slot) => pickGearControl.id({ ...ref, slot }), entries }],
  };
}

export function helpQuestion(ref: PromptRef, choices: HelpChoice[]): Question {
  const entries = choices.map(({ key, helper, roller }) => ({
    value: key,
    label: roller.name,
    detail: `A die from ${helper.name}`,
  }));
  return {
    line: say`Each character can help one other on this call.`,
    menus: [{ placeholder: "Help whom?", idOf: (slot) => pickHelpControl.id({ ...ref, slot }), entries }],
  };
}
