/** The rules as one campaign has them, a topic at a time. Each feature words its own. */

import { isOn, type Ruleset } from "../../rules/ruleset.js";
import type { Text } from "../../ui/messages.js";
import { lineText } from "../../ui/text.js";
import { game } from "../index.js";

export const CREDIT =
  "Sixfold is unofficial. It plays J.P. Sariz's Workshop for MUSE and RPG Anywhere's Enhanced Mechanics, and marks its own rulings.";

const topics = new Map(
  game.features.flatMap(({ help = {}, setting }) =>
    Object.entries(help).map(([name, text]) => [name, { setting, text }] as const),
  ),
);

export const allRuleTopics = [...topics.keys()];

/** A feature that is off is hidden. */
export function ruleTopics(rules: Ruleset): string[] {
  return allRuleTopics.filter((name) => isOn(rules, topics.get(name)?.setting));
}

export function ruleText(name: string, rules: Ruleset): Text {
  const topic = topics.get(name);
  if (!topic || !isOn(rules, topic.setting)) return [`This campaign plays without ${name}: that module is off.`];
  return topic.text(rules).map((line) => lineText(line));
}
