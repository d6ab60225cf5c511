/** The one owner of secrets. Views take only the `Seen` types made here, never a raw beat or line. */
import type { Character } from "../rules/character.js";
import type { Roll } from "../rules/dice.js";
import type { Beat, Line, Mention, Thrown, Topic } from "../store/entry.js";
import { mentionsIn } from "./story.js";

export type { Topic };

export const SOMETHING = "Something";

export interface Viewer {
  isGm: boolean;
  id?: string;
}

/** Whoever may be reading a public message. */
export const EVERYONE: Viewer = { isGm: false };

export type SeenLine = (Exclude<Line[number], Mention> | { character: string })[];

export interface SeenDice {
  label: SeenLine | undefined;
  successes: number;
  /** An NPC's pool and faces are shown only to a GM. */
  shown: { sum: string; tribulations: string[]; roll: Roll } | undefined;
}

export interface SeenBeat {
  line: SeenLine;
  topic?: Topic | undefined;
  note?: string | undefined;
  dice: SeenDice[];
}

export const maySee = ({ npc }: Character, { isGm }: Viewer): boolean => isGm || !npc?.hidden;

/** For a refusal, which is plain text. */
export function seeName(character: Character, viewer: Viewer): string {
  return maySee(character, viewer) ? character.name : SOMETHING;
}

export function seeLine(line: Line, { isGm }: Viewer): SeenLine {
  return line.map((part) =>
    typeof part === "object" && "id" in part ? { character: part.hidden && !isGm ? SOMETHING : part.name } : part,
  );
}

export function mayRead(readers: string[] | undefined, { isGm, id }: Viewer): boolean {
  return isGm || readers === undefined || (id !== undefined && readers.includes(id));
}

export function seeBeats(beats: Beat[], viewer: Viewer): SeenBeat[] {
  return beats
    .filter(({ readers }) => mayRead(readers, viewer))
    .map(({ line, topic, note, thrown = [] }) => ({
      line: seeLine(line, viewer),
      topic,
      // A note on something hidden could well name it.
      note: hidesSomeone(line) && !viewer.isGm ? undefined : note,
      dice: thrown.map((one) => seeDice(one, viewer)),
    }));
}

function seeDice({ label, npc, sum, tribulations = [], roll }: Thrown, viewer: Viewer): SeenDice {
  return {
    label: label && seeLine(label, viewer),
    successes: roll.successes,
    shown: npc && !viewer.isGm ? undefined : { sum, tribulations, roll },
  };
}

export const hidesSomeone = (line: Line): boolean => mentionsIn(line).some(({ hidden }) => hidden);

/** The beats in which this viewer sees more than the table does. */
export function seeAside(beats: Beat[], viewer: Viewer): SeenBeat[] {
  const masked = ({ line, thrown }: Beat): boolean => hidesSomeone(line) || !!thrown?.some(({ npc }) => npc);
  return seeBeats(
    beats.filter((beat) => beat.readers !== undefined || (viewer.isGm && masked(beat))),
    viewer,
  );
}
