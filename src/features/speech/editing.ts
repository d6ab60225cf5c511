/** Changing the words of one's last line. Its dice have fallen, and stay. */
import { type Acting, requireControlled } from "../../engine/actors.js";
import type { Context } from "../../engine/context.js";
import { identityOf, nameOf } from "../../engine/lines.js";
import { requireGm } from "../../engine/rights.js";
import { withLatestWords } from "../../engine/speech.js";
import type { Events } from "../../model/events.js";
import type { Result } from "../../model/speech.js";
import { match } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import { UNDO_REACH } from "../../store/before-images.js";
import { splitSpeech } from "./play.js";

export type SpokenLine = Events["spoke"] & { entry: number };

/** The last that the member said in this channel as each speaker, newest first. */
function lastLines({ records, member, channelId }: Context): SpokenLine[] {
  const lines = records.log
    .undoable({ id: member.id, isGm: false }, UNDO_REACH)
    .filter((entry) => entry.channelId === channelId)
    .flatMap(({ number, events }) =>
      events.flatMap((event) => (event.type === "spoke" ? { ...event, entry: number } : [])),
    );
  return lines.filter((line) => line === lines.find(({ who }) => identityOf(who) === identityOf(line.who)));
}

/** By its entry, or by its speaker, or else the very last. */
export function findLastLine(ctx: Context, { as, entry }: Acting & { entry?: number }): SpokenLine {
  const lines = lastLines(ctx).map((line) => ({ ...line, name: nameOf(line.who) }));
  const line = as === undefined ? lines.find((one) => one.entry === (entry ?? one.entry)) : match(as, lines);
  if (!line)
    refuse("You have no such line to edit. It must be a speaker's last, said by you in this channel, and recent.");
  // An edit is posted in the speaker's name, so it takes the same right as speaking.
  if (line.who.is === "character" || line.who.is === "npc") requireControlled(ctx, line.who.id);
  else requireGm(ctx, "speak as someone who has no sheet");
  return line;
}

const bracketed = ({ name = "secret" }: Result): string => `[[${name.replace(/[[\]]/g, "")}]]`;

/** The line as it now reads, and as it would be typed. */
export function typedLine({ records }: Context, line: SpokenLine): string {
  const { prose, results } = withLatestWords(records, line.entry, line);
  const rolls = results.map(bracketed);
  return prose.map((piece, at) => piece + (rolls[at] ?? "")).join("");
}

export function editLine(ctx: Context, { who, entry, results, audience }: SpokenLine, text: string): void {
  const { prose, named } = splitSpeech(text);
  const isSame = ({ name }: Result, at: number): boolean => name === undefined || !!match(named[at] ?? "", [{ name }]);
  if (named.length !== results.length || !results.every(isSame))
    refuse(
      results.length > 0
        ? `An edit changes words, and the dice stay as they fell. Keep just these rolls, in this order: ${results.map(bracketed).join(" ")}.`
        : "An edit changes words, and rolls no dice. Make the roll in a new /say.",
    );
  ctx.emit({ type: "line-edited", who, entry, prose, results }, audience);
}
