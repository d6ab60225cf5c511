/** A character sheet, as text and as a card, and the panels that change one. */
import type { Raise } from "../game/levels.js";
import type { Score, Sheet } from "../game/sheet.js";
import type { Message, Modal, Row } from "../kit/reply.js";
import { standingDefenceName } from "../rules/attack.js";
import type { Load } from "../rules/load.js";
import { counted, dice } from "../rules/words.js";
import { button, buttons, menu, textModal } from "./components.js";
import * as controls from "./controls.js";
import { panel, type Text } from "./messages.js";
import type { Card } from "./pictures/index.js";
import { bold, dotted, member, plain } from "./text.js";

const waits = {
  call: "a called roll",
  fear: "a fear roll",
  challenge: "a challenge",
  defence: "a defence",
  injury: "the choice of an injury",
  overexert: "an offer to Overexert",
};

export const loadText = ({ carried, limit, state }: Load): string => `**Load ${carried}/${limit}** ${state.name}`;

function scoreText({ name, score, dice: count, mastered }: Score): string {
  return `${name} ${score} (${dice(count)}${mastered ? ", Mastered" : ""})`;
}

function scoreLines(scores: Score[]): string[] {
  return scores
    .filter(({ under }) => under === undefined)
    .map((score) => {
      const expertises = scores.filter(({ under }) => under === score.name).map(scoreText);
      return expertises.length > 0 ? `**${scoreText(score)}**: ${expertises.join(", ")}` : scoreText(score);
    });
}

export function sheetText(sheet: Sheet): Text {
  const { npc, xp, fear, injuries = [], waiting } = sheet;
  const about = npc
    ? [`NPC, pool ${npc.pool}`, counted(npc.actions, "action"), plain(npc.tags.join(", ")), npc.hidden && "hidden"]
    : [`Level ${sheet.level}`, xp && `XP ${xp.total} of ${xp.next}`, sheet.playerId && member(sheet.playerId)];
  return [
    dotted([
      bold(sheet.name),
      ...about,
      sheet.lentTo && `lent to ${member(sheet.lentTo)}`,
      sheet.away && "away",
      sheet.retired && "retired",
    ]),
    ...scoreLines(sheet.scores),
    "",
    dotted([
      ...sheet.health.map(({ name, value, max }) => `**${name} ${value}/${max}**`),
      sheet.down && (npc ? "down" : "on the brink"),
    ]),
    ...sheet.conditions.map(({ text }) => `💥 ${plain(text)}`),
    fear && `**Fear ${fear.rating}** ${plain(fear.state)}${fear.effect && `: ${plain(fear.effect)}`}`,
    ...injuries.map(
      ({ name, location, days, effect }) =>
        `🩹 ${bold(name)} (${plain(location)}), ${counted(days, "day")} left${effect && `: ${plain(effect)}`}`,
    ),
    sheet.effects.length > 0 && `**Effects** ${plain(sheet.effects.map(({ text }) => text).join(", "))}`,
    sheet.load && loadText(sheet.load),
    sheet.bond && `**Bond** ${plain(sheet.bond)}`,
    sheet.nemesis && `**Nemesis** ${plain(sheet.nemesis)}`,
    sheet.standingDefence !== "ask" && `**Standing defence** ${standingDefenceName(sheet.standingDefence)}`,
    sheet.raises > 0 && `⭐ ${counted(sheet.raises, "score")} to raise, with /character levelup`,
    waiting.length > 0 && `**Waiting for** ${[...new Set(waiting)].map((kind) => waits[kind]).join(", ")}`,
  ];
}

export function sheetRows({ id: character, scores, controlled, editable, waiting }: Sheet): Row[] {
  if (!controlled) return [];
  const traits = scores.map(({ name, dice: count }) => ({ value: name, label: name, detail: dice(count) }));
  return [
    menu("Roll a trait", controls.rollTrait.id({ character }), traits),
    ...buttons(
      waiting.length > 0 && button("Answer now", controls.showWaiting.id({ character }), "main"),
      editable && button("Edit sheet", controls.editSheet.id({ character })),
    ),
  ];
}

export function cardOf({ name, level, scores, fear, health, load, injuries, conditions, effects }: Sheet): Card {
  return {
    kind: "card",
    name,
    level,
    scores,
    fear,
    injuries,
    health: health.map(({ name: label, ...gauge }) => ({ label, ...gauge })),
    load: load && { load: load.carried, limit: load.limit, state: load.state.name },
    afflictions: [...conditions, ...effects].map((one) => one.name),
  };
}

export function scoresModal({
  id,
  name,
  text,
  highest,
}: {
  id: string;
  name: string;
  text: string;
  highest: number;
}): Modal {
  const field = { id: "scores", label: "Scores", hint: `A trait and its score, from 0 to ${highest}.`, value: text };
  return textModal(name, controls.saveScores.id({ character: id }), field);
}

export function itemsModal({ id, name }: { id: string; name: string }): Modal {
  const hint = "One a line, as in: Torch x3, weight 1. Also bonus, armor, trait, harm, ranged, treasured.";
  const placeholder = "Torch x3, weight 1\nSword, trait Might, harm edged\nMail, heavy, armor 1";
  return textModal(name, controls.saveItems.id({ character: id }), {
    id: "items",
    label: "Items to add",
    hint,
    placeholder,
  });
}

export function raisePanel({ character, name, taken, left, scores }: Raise): Message {
  if (scores.length === 0) return panel([`Every score of ${bold(name)} is as high as it can be.`]);
  const entries = scores.map(({ name: trait, score }) => ({
    value: trait,
    label: trait,
    detail: `${score} → ${score + 1}`,
  }));
  return panel(
    [`⭐ ${bold(name)} has ${counted(left, "score")} to raise.`],
    [menu("Raise which?", controls.raise.id({ character, taken }), entries)],
  );
}
