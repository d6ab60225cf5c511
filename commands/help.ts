import type { Context } from "../src/engine/context.js";
import * as screens from "../src/features/help/screens.js";
import type { Node } from "../src/kit/command.js";
import { keyOf } from "../src/model/names.js";
import { defaultRules, isOn, type Ruleset } from "../src/rules/ruleset.js";
import { privately, type Text } from "../src/ui/messages.js";
import { type CommandSet, command, on, type Reply } from "./shared/kit.js";
import { name } from "./shared/options.js";
import { privateMessages, privateText } from "./shared/replies.js";

/** `features` gives every feature, this one included. */
export function helpCommands(sets: () => CommandSet[]): CommandSet {
  const all = (): Node<Context>[] => sets().map((set) => set.command);
  const textOf = (rules: Ruleset, topic: string): Text =>
    keyOf(topic) === "commands"
      ? screens.commandList(sets().flatMap((set) => (isOn(rules, set.setting) ? set.command : [])))
      : screens.topicText(all(), rules, topic);
  const steps = ({ rules }: Context, reader: "player" | "gm"): Reply =>
    privateMessages(...screens.firstSteps(reader, rules));
  return {
    command: command({
      name: "help",
      description: "First steps, the commands, and the rules as this campaign has them",
      options: {
        topic: name("A rule or a command", ({ rules }) => screens.helpTopics(all(), screens.ruleTopics(rules))),
      },
      run: (ctx, { topic }) =>
        topic === undefined ? steps(ctx, ctx.isGm ? "gm" : "player") : privateText(textOf(ctx.rules, topic)),
      // A menu needs a campaign, so a direct message gets the list.
      direct: ({ topic = "commands" }) => privately(textOf(defaultRules, topic)),
    }),
    controls: [
      on(screens.helpControl, (ctx, _, { picked: [topic = "commands"] }) =>
        topic === "player" || topic === "gm" ? steps(ctx, topic) : privateText(textOf(ctx.rules, topic)),
      ),
    ],
  };
}
