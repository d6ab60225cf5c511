/** Every kind of prompt. A prompt is stored, so its buttons last across restarts. */

import { z } from "zod";
import { combatPrompts } from "./combat.js";
import { dyingPrompts } from "./dying.js";
import { injuryPrompts } from "./injuries.js";
import { overexertionPrompts } from "./overexertion.js";
import { rollPrompts } from "./rolls.js";
import { isSwitch } from "./settings.js";
import { trackPrompts } from "./tracks.js";

export const promptSchema = z.discriminatedUnion("kind", [
  ...rollPrompts,
  ...injuryPrompts,
  ...overexertionPrompts,
  ...trackPrompts,
  ...combatPrompts,
  ...dyingPrompts,
]);

export type Prompt = z.infer<typeof promptSchema>;
export type Prompts = { [One in Prompt as One["kind"]]: One };

/** A test of one of the game's tracks goes by that track's id, and any other prompt by its kind. */
export const categoryOf = (prompt: Prompt): string =>
  prompt.kind === "track" && isSwitch(prompt.trackId) ? prompt.trackId : prompt.kind;

export const isOffer = (prompt: Prompt): boolean => "entry" in prompt;

/** The ids of the characters that it waits on, comes from or aims at. */
export const charactersIn = (prompt: Prompt): string[] => [
  ...prompt.waitingOn,
  ...("attackerId" in prompt ? [prompt.attackerId] : []),
  ...("challengerId" in prompt ? [prompt.challengerId] : []),
  ...("attack" in prompt && prompt.attack ? [prompt.attack.targetId] : []),
];

/** The kinds that someone is waiting on, which is all but the offers. */
export const questionKinds: Prompt["kind"][] = promptSchema.options.flatMap(({ shape }) =>
  "entry" in shape ? [] : shape.kind.value,
);
