/** A member's characters and the whole party, as lists. */

import type { Context } from "../../engine/context.js";
import { party } from "../../engine/lookup.js";
import { isInPlay } from "../../engine/questions.js";
import { mayActFor, requireGm } from "../../engine/rights.js";
import { type Character, hasPlayer } from "../../model/character.js";
import { pathOf } from "../../rules/paths.js";
import { ownReadings, partyReadings } from "../../rules/tracks.js";
import { counted } from "../../rules/words.js";
import type { Text } from "../../ui/messages.js";
import { bold, dotted, member, plain } from "../../ui/text.js";
import { partyTrackText } from "../combat/screens/board.js";
import { statusOf, statusWords } from "../combat/status.js";
import { loadOf } from "../load/rule.js";
import { loadReading } from "../load/words.js";
import { dueWords } from "../paths/words.js";
import { readingWords } from "../tracks/words.js";

/** The member's own characters and those lent to them. A GM sees everyone's. */
export function characterList(ctx: Context): Text {
  const { records } = ctx;
  const characters = records.cast().flatMap((one) => (mayActFor(ctx, one) && records.characters.get(one.id)) || []);
  if (characters.length === 0) return ["No characters yet. /character create makes one."];
  return characters
    .filter(hasPlayer)
    .map(({ id, name, level, playerId, lentTo, away, retired, dead }) =>
      dotted([
        `- ${bold(name)}`,
        `Level ${level}`,
        playerId !== ctx.member.id && member(playerId),
        records.activeCharacter(playerId)?.id === id && "active",
        lentTo && `lent to ${member(lentTo)}`,
        away && "away",
        retired && (dead ? "Dead" : "retired"),
      ]),
    );
}

/** `waiting` is how many rolls or choices wait on them. */
function memberLine(ctx: Context, character: Character, waiting: number): string {
  const { name, playerId, level, raises } = character;
  const [load, tracks] = [loadOf(character, ctx.rules), ownReadings(character, ctx.rules, true)];
  const isState = (word: string): boolean => tracks.some(({ track, state }) => !track.secret && state?.name === word);
  const status = statusWords(statusOf(ctx, character, ctx.viewer)).filter((word) => !isState(word));
  return dotted([
    `- ${bold(name)}`,
    playerId && member(playerId),
    `Level ${level}`,
    plain(pathOf(character, ctx.rules)?.name ?? ""),
    plain(status.join(", ")),
    load && loadReading(load),
    ...tracks.map((reading) => plain(readingWords(reading))),
    dueWords(character, ctx.rules),
    raises > 0 && !pathOf(character, ctx.rules) && `${counted(raises, "score")} to raise`,
    waiting > 0 && `${counted(waiting, "call")} to answer`,
  ]);
}

export function partyText(ctx: Context): Text {
  requireGm(ctx, "see the whole party at once");
  const awaited = ctx.records.questions().flatMap((prompt) => (isInPlay(ctx, prompt) ? prompt.waitingOn : []));
  const lines = party(ctx, true).map((one) => memberLine(ctx, one, awaited.filter((id) => id === one.id).length));
  return [
    `**The party** · Day ${ctx.day}`,
    ...partyReadings(ctx.rules, true).map((reading) => partyTrackText(reading)),
    ...(lines.length > 0 ? lines : ["No player has a character yet."]),
  ];
}
