/** A beat leads with who and the verdict, then shows the dice, then the sum. */
import type { SeenBeat, SeenDice, Topic } from "../game/secrets.js";
import { listed, successes } from "../rules/words.js";
import { facesOf } from "./dice.js";
import { lineText, plain, small } from "./text.js";

const icons: Record<Topic, string> = {
  roll: "🎲",
  fear: "😨",
  attack: "⚔️",
  guard: "🛡️",
  harm: "💥",
  injury: "🩹",
  down: "☠️",
  heal: "💚",
  time: "⏳",
  goal: "🎯",
  level: "⭐",
  undo: "↩️",
};

export function headline({ topic, line }: SeenBeat): string {
  return topic ? `${icons[topic]} ${lineText(line)}` : lineText(line);
}

export function beatText(beat: SeenBeat): string {
  const note = beat.note === undefined ? [] : [`> “${plain(beat.note)}”`];
  return [headline(beat), ...note, ...beat.dice.flatMap(diceLines)].join("\n");
}

/** A gap sets each roll apart from the one before, so that people can find their own. */
export function beatTexts(beats: SeenBeat[]): string[] {
  const firstRoll = beats.findIndex(({ dice }) => dice.length > 0);
  return beats.map((beat, at) => (beat.dice.length > 0 && at > firstRoll ? "\n" : "") + beatText(beat));
}

function diceLines({ label, successes: count, shown }: SeenDice): string[] {
  const whose = label && `${lineText(label, plain)}: ${successes(count)}`;
  if (!shown) return whose ? [whose] : [];
  const { roll, sum, tribulations } = shown;
  const borne = tribulations.length > 0 ? [small(`Also ${plain(listed(tribulations))}`)] : [];
  return [whose ? `${whose} · ${facesOf(roll)}` : facesOf(roll), plain(sum), ...borne];
}
