import type { Context } from "../src/engine/context.js";
import { openAction } from "../src/engine/controls.js";
import { type Article, type Library, lookUp, topicsIn } from "../src/features/help/articles.js";
import { FOR_GMS } from "../src/features/help/cross-references.js";
import * as screens from "../src/features/help/screens.js";
import { commandsOf } from "../src/kit/command.js";
import { keyOf } from "../src/model/names.js";
import { defaultRules, isOn, type Ruleset } from "../src/rules/ruleset.js";
import { type Button, button } from "../src/ui/components.js";
import { privately } from "../src/ui/messages.js";
import type { Paged, Screen } from "../src/ui/screen.js";
import { type CommandSet, command, on, type Reply } from "./shared/kit.js";
import { name } from "./shared/options.js";
import { screen, type View } from "./shared/screens.js";
import { lastScreenOn, startsOnAScreen } from "./shared/ways.js";

const isPage = (topic: string): topic is keyof typeof screens.PAGES => Object.hasOwn(screens.PAGES, topic);

/** `sets` gives every set of commands, this one included, and `views` every screen. */
export function helpCommands(sets: () => CommandSet[], views: () => Map<string, View>): CommandSet {
  const libraryOf = (rules: Ruleset): Library<Context> => ({
    rules,
    actions: commandsOf(sets().map((set) => set.command)),
    listed: [...commandsOf(sets().flatMap((set) => (isOn(rules, set.setting) ? set.command : []))).keys()],
  });

  /** It leads to the screen where the action lives, or else opens the action's own form. */
  function openerOf(ctx: Context, { action }: Article, { actions }: Library<Context>): Button | undefined {
    if (action === undefined) return undefined;
    const way = actions.get(action)?.at ?? `/${action}`;
    if (!ctx.isGm && FOR_GMS.test(way)) return undefined;
    if (!startsOnAScreen(way)) return button(`Use ${action}`, openAction.id({ action }), "main");
    const tap = lastScreenOn(ctx, views(), way);
    return tap && button(`Open ${tap.label}`, tap.id, "main");
  }

  function view(ctx: Context, { topic: key, page }: { topic?: string | undefined } & Paged): Screen {
    const topic = key ?? (ctx.isGm ? "gms" : "players");
    if (topic === "gms" || topic === "players") return screens.firstSteps(ctx, topic);
    if (topic === "rules") return screens.rulesScreen(ctx);
    const library = libraryOf(ctx.rules);
    if (topic === "commands") return screens.commandsScreen(library);
    const article = lookUp(screens.topicBehind(topic, library), library);
    return screens.articleScreen(ctx.rules, article, page, openerOf(ctx, article, library));
  }

  function showing({ rules }: Context, typed: string | undefined): Reply {
    if (typed === undefined) return { screen: screens.showTopic.id({}) };
    const topic = isPage(keyOf(typed)) ? keyOf(typed) : lookUp(typed, libraryOf(rules)).topic;
    return { screen: screens.showTopic.id({ topic: screens.topicKey(topic) }) };
  }

  return {
    command: command({
      name: "help",
      description: "First steps, and any trait, rule, state or action by its word",
      options: {
        topic: name("Such as Might, Burning, thwart or item drop", ({ rules }) => [
          "rules",
          "commands",
          ...topicsIn(libraryOf(rules)),
        ]),
      },
      run: (ctx, { topic }) => showing(ctx, topic),
      // A screen needs a campaign, so a direct message gets words alone.
      direct({ topic = "commands" }) {
        const library = libraryOf(defaultRules);
        if (keyOf(topic) === "rules") return privately(lookUp("dice", library).lines);
        return privately(isPage(keyOf(topic)) ? screens.commandsText(library) : lookUp(topic, library).lines);
      },
    }),
    controls: [
      screen(screens.showTopic, view),
      // An older menu has these two for the first steps.
      on(screens.pickTopic, (ctx, _, { picked: [topic] }) => showing(ctx, topic?.replace(/^(player|gm)$/, "$1s"))),
    ],
  };
}
