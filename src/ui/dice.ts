/** Faces at a glance. A success, an explosion and a 1 that cancels differ from a miss by shape, never by colour alone. */

import type { Roll } from "../model/dice.js";
import { FACES, outcomeOf } from "../rules/dice.js";
import type { DieFace } from "./pictures/index.js";

/** An emoji takes about 35 characters of a message, so larger rolls are written as text. */
const MOST_EMOJI = 30;
/** Past this, single faces cannot be read anyway, and they are counted. */
const MOST_FACES = 250;

type Outcome = DieFace["outcome"];

const nameOf = (face: number, outcome: Outcome): string => `${outcome}_${face}`;

const faces = (outcome: Outcome, ...shown: number[]): [string, DieFace][] =>
  shown.map((face) => [nameOf(face, outcome), { kind: "die", face, outcome }]);

/** Every die that the shipped procedures can show, by the name of its emoji. */
export const dieEmoji = new Map([
  ...faces("cancel", 1),
  ...faces("miss", 1, 2, 3, 4, 5),
  ...faces("success", 3, 4, 5, 6),
  ...faces("explosion", 6),
]);

let emojiIds = new Map<string, string>();

/** Every host's emoji have their own ids. Until all are known, dice are text. */
export function useDieEmoji(idsByName: Map<string, string>): void {
  emojiIds = [...dieEmoji.keys()].every((name) => idsByName.has(name)) ? idsByName : new Map();
}

function asText(face: number, outcome: Outcome): string {
  if (outcome === "cancel") return `**−${face}**`;
  return outcome === "miss" ? String(face) : `**[${face}${outcome === "explosion" ? "!" : ""}]**`;
}

function asEmoji(face: number, outcome: Outcome): string {
  const id = emojiIds.get(nameOf(face, outcome));
  return id ? `<:${nameOf(face, outcome)}:${id}>` : asText(face, outcome);
}

/** `[6!] [5] 2 1 3 + [6!] + 4`: the pool's own dice, then each wave of extra ones. */
export function facesOf(roll: Roll): string {
  const all = roll.waves.flat();
  if (all.length === 0) return "No dice";
  const tally = (face: number): string =>
    `${asText(face, outcomeOf(face, roll.rule))} × ${all.filter((one) => one === face).length}`;
  if (all.length > MOST_FACES) return FACES.toReversed().map(tally).join(", ");
  const show = all.length <= MOST_EMOJI ? asEmoji : asText;
  return roll.waves.map((wave) => wave.map((face) => show(face, outcomeOf(face, roll.rule))).join(" ")).join(" + ");
}
