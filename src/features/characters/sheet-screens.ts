/** A character sheet in words: whole, or under its picture. */

import { plainWords } from "../../engine/lines.js";
import { clip } from "../../kit/clip.js";
import type { Character } from "../../model/character.js";
import { withEffect } from "../../rules/describe.js";
import { conditionsOf, fallenWords, gaugesOf } from "../../rules/health.js";
import { pathOf } from "../../rules/paths.js";
import { counted, dice, numeral } from "../../rules/words.js";
import type { Card } from "../../ui/card.js";
import type { Screen } from "../../ui/screen.js";
import { bold, dotted, lineText, member, plain, small } from "../../ui/text.js";
import { standingDefenceName } from "../combat/words.js";
import { turnWords } from "../waiting/screens.js";
import { cardOf } from "./card-screens.js";
import type { Score, Sheet } from "./sheet.js";

const ALT_TEXT = 1024;
/** Two small lines beside a portrait. Full text has the rest. */
const BRIEF_ABOUT = 64;

function scoreText({ name, score, dice: count, key, mastered }: Score): string {
  return `${name} ${score} (${dice(count)}${key ? ", Key" : ""}${mastered ? ", Mastered" : ""})`;
}

function scoreLines(scores: Score[]): string[] {
  const beneath = (name?: string): Score[] => scores.filter(({ under }) => under === name);
  if (beneath().length === scores.length) return [plain(scores.map(scoreText).join(", "))];
  return beneath().map((score) => {
    const expertises = plain(beneath(score.name).map(scoreText).join(", "));
    return expertises ? `${bold(scoreText(score))}: ${expertises}` : plain(scoreText(score));
  });
}

/** Its pool stands for most traits, so only those that differ are named. */
function npcScoreLines(pool: number, scores: Score[]): string[] {
  const usual = scores.find(({ score }) => score === pool);
  const others = scores.filter(
    (one) => one.score !== pool || one.dice !== usual?.dice || one.key || one.mastered !== usual.mastered,
  );
  const rest =
    usual &&
    others.length < scores.length &&
    scoreText({ ...usual, name: others.length > 0 ? "Any other trait" : "Every trait" });
  return [...others.map(scoreText), ...(rest ? [rest] : [])].map(plain);
}

function aboutLine({ character, rules }: Sheet): string {
  const { npc, level, lentTo, playerId, away, retired, dead, outsideParty } = character;
  const about = npc
    ? [
        `NPC, pool ${npc.pool}`,
        !!npc.armor && `armor ${npc.armor}`,
        counted(npc.actions, "action"),
        plain(npc.tags.join(", ")),
        npc.unique && "unique",
        npc.hidden && "hidden",
      ]
    : [`Level ${level}`, plain(pathOf(character, rules)?.name ?? ""), playerId && member(playerId)];
  return dotted([
    ...about,
    lentTo && `lent to ${member(lentTo)}`,
    away && "away",
    retired && (dead ? "Dead" : "retired"),
    outsideParty && "outside the party",
  ]);
}

const description = ({ about }: Character): string | false => !!about && `> ${plain(about)}`;

function healthWords({ character, rules }: Sheet): string[] {
  const readings = gaugesOf(character, rules).map(({ name, value, max }) => `${name} ${numeral(value)}/${max}`);
  const fallen = fallenWords(character, rules);
  return fallen ? [...readings, fallen] : readings;
}

function waitingLine({ waiting, turns }: Sheet): string | false {
  const asked = [...new Set(waiting)].map((name) => counted(waiting.filter((one) => one === name).length, name));
  const waits = [...turns.map(turnWords), ...asked];
  return waits.length > 0 && `⏳ **Waiting for** ${waits.join(", ")}`;
}

/** Everything, in words. */
export function fullSheet(sheet: Sheet): Card {
  const { character, rules, scores, lines } = sheet;
  const conditions = conditionsOf(character, rules).map(
    (one) => `💫 ${plain([withEffect(one, rules.sheet), one.text].filter(Boolean).join(": "))}`,
  );
  const { standingDefence } = character;
  return {
    tone: "plain",
    heading: plain(character.name),
    portrait: sheet.portrait,
    groups: [
      [
        small(aboutLine(sheet)),
        description(character),
        ...(character.npc ? npcScoreLines(character.npc.pool, scores) : scoreLines(scores)),
      ],
      [
        dotted(healthWords(sheet).map(bold)),
        ...conditions,
        ...lines.map((line) => lineText(line)),
        standingDefence !== "ask" &&
          rules.defence !== "none" &&
          `**Standing defence** ${standingDefenceName(standingDefence)}`,
        waitingLine(sheet),
      ],
    ],
  };
}

/** The picture, and under it only what it does not show. Its alt text is the sheet in words, as far as that fits. */
function drawnSheet(sheet: Sheet): Screen["drawn"] {
  const { character, rules, scores, lines } = sheet;
  const words = [
    dotted([character.name, ...healthWords(sheet)]),
    scores.map(scoreText).join(", "),
    ...conditionsOf(character, rules).map(({ name }) => name),
    ...lines.map(plainWords),
  ];
  return {
    picture: cardOf(sheet),
    alt: clip(words.join("\n"), ALT_TEXT),
    groups: [
      [
        waitingLine(sheet),
        small(dotted([bold(character.name), aboutLine(sheet)])),
        !!character.about && small(plain(clip(character.about, BRIEF_ABOUT))),
      ],
    ],
  };
}

/** An NPC's is words alone. */
export function sheetCard(sheet: Sheet): Omit<Screen, "rows"> {
  return { ...fullSheet(sheet), drawn: sheet.character.npc ? undefined : drawnSheet(sheet) };
}
