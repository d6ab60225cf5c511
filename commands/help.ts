import type { Table } from "../src/engine/table.js";
import type { Node } from "../src/kit/command.js";
import { keyOf } from "../src/rules/names.js";
import { defaultRules } from "../src/rules/ruleset.js";
import { isOn, type Ruleset } from "../src/rules/settings.js";
import * as controls from "../src/views/controls.js";
import { commandList, firstSteps, helpTopics, topicText } from "../src/views/help.js";
import { privately, type Text } from "../src/views/messages.js";
import { ruleTopics } from "../src/views/rulebook.js";
import { command, type Feature, on, type Reply } from "./shared/kit.js";
import { name } from "./shared/options.js";
import { privateMessages, privateText } from "./shared/replies.js";

/** `features` gives every feature, this one included. */
export function helpFeature(features: () => Feature[]): Feature {
  const all = (): Node<Table>[] => features().map((feature) => feature.command);
  const textOf = (rules: Ruleset, topic: string): Text =>
    keyOf(topic) === "commands"
      ? commandList(features().flatMap((feature) => (isOn(rules, feature.setting) ? feature.command : [])))
      : topicText(all(), rules, topic);
  const steps = ({ rules }: Table, reader: "player" | "gm"): Reply => privateMessages(...firstSteps(reader, rules));
  return {
    command: command({
      name: "help",
      description: "First steps, the commands, and the rules as this campaign has them",
      options: { topic: name("A rule or a command", ({ rules }) => helpTopics(all(), ruleTopics(rules))) },
      run: (table, { topic }) =>
        topic === undefined ? steps(table, table.isGm ? "gm" : "player") : privateText(textOf(table.rules, topic)),
      // A menu needs a campaign, so a direct message gets the list.
      direct: ({ topic = "commands" }) => privately(textOf(defaultRules, topic)),
    }),
    controls: [
      on(controls.help, (table, _, { picked: [topic = "commands"] }) =>
        topic === "player" || topic === "gm" ? steps(table, topic) : privateText(textOf(table.rules, topic)),
      ),
    ],
  };
}
