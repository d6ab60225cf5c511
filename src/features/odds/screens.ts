/** Odds and luck, in words and as charts. */

import { sumOf } from "../../rules/describe.js";
import { judgeLuck, type Luck } from "../../rules/luck.js";
import { counted, dice, percent, successes } from "../../rules/words.js";
import type { Text } from "../../ui/messages.js";
import type { LuckChart, OddsChart } from "../../ui/pictures/index.js";
import { bold, plain } from "../../ui/text.js";
import type { Odds } from "./play.js";

const challengeWords = ({ chance, dice: count, tie }: NonNullable<Odds["challenge"]>): string =>
  `**${percent(chance)}** to win a challenge against ${dice(count)}${tie === "won" ? ", since a tie is the player's" : tie ? ", with ties rolled again" : ""}.`;

function verdictOf({ need, chance, against, challenge }: Odds): string {
  if (!against) return `**${percent(chance)}** for at least ${successes(need)}.`;
  const { threat, win, tie, lose } = against;
  const split = `Win ${percent(win)} · tie ${percent(tie)} · lose ${percent(lose)}`;
  if (challenge) return `${challengeWords(challenge)}\n${split}`;
  return threat
    ? `**${percent(win + tie)}** to hold against ${plain(`${threat.name} ${threat.track.toLowerCase()}`)}, since a tie holds.\n${split}`
    : `against ${dice(against.dice)}. **${split}**`;
}

export function oddsText(odds: Odds): Text {
  const { name, pool, mean, ladder, need, chance, against, challenge } = odds;
  return [
    `🎲 ${bold(name ?? "Odds")}: ${verdictOf(odds)}`,
    plain(sumOf(pool)),
    against && need !== 1 && `**${percent(chance)}** for at least ${successes(need)}.`,
    challenge && !against && challengeWords(challenge),
    `At least ${ladder.chances.map((one, at) => `${ladder.first + at}: ${percent(one)}`).join(" · ")}`,
    `On average ${mean.toFixed(2)} successes.`,
  ];
}

export function oddsChart({ name, pool, ladder, need, against }: Odds): OddsChart {
  const title = `${dice(pool.dice)}${against ? ` against ${against.threat?.name ?? dice(against.dice)}` : ""}${name ? `, ${name}` : ""}`;
  return { kind: "odds", title, first: ladder.first, atLeast: ladder.chances, need, contest: against };
}

export function luckText(whose: string, luck: Luck): Text {
  if (luck.rolls === 0) return [`🎲 ${bold(whose)}: no open rolls yet.`];
  const way = luck.successes > luck.expected ? "good" : "bad";
  const sentence = {
    "too-few": "That is too few dice to tell luck from chance.",
    ordinary: "That is ordinary luck, well within what fair dice do.",
    unusual: `That is unusually ${way} luck: fair dice stray this far less than 1 time in 20.`,
    rare: `That is very unusual ${way} luck: fair dice stray this far less than 1 time in 300.`,
  }[judgeLuck(luck)];
  const total = luck.faces.reduce((sum, count) => sum + count, 0);
  return [
    `🎲 ${bold(whose)}: **${successes(luck.successes)}** in ${counted(luck.rolls, "roll")}, against ${luck.expected.toFixed(1)} expected.`,
    sentence,
    `Faces seen in ${dice(total)}, against ${(total / 6).toFixed(1)} expected of each:`,
    luck.faces.map((count, at) => `${at + 1}s: ${count}`).join(" · "),
  ];
}

export function luckChart(title: string, { faces, successes: seen, expected }: Luck): LuckChart {
  return { kind: "luck", title, faces, successes: seen, expected };
}
