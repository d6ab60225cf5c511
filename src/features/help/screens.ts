/** `/help`: first steps, the lists of rules and commands, and an article a screenful at a time. */

import { z } from "zod";
import type { Context } from "../../engine/context.js";
import { fingerprint, numberArgument } from "../../engine/controls.js";
import { isBlank } from "../../engine/opening.js";
import { control } from "../../kit/control.js";
import type { Row } from "../../kit/message.js";
import { capitalised } from "../../model/names.js";
import { batches } from "../../rules/batches.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { type Button, buttons, MENU_ENTRIES, menus } from "../../ui/components.js";
import type { Text } from "../../ui/messages.js";
import { pageOf, type Screen } from "../../ui/screen.js";
import { bold, dotted, plain, small } from "../../ui/text.js";
import { type Door, doorsFor } from "../front-door/screens.js";
import { gameOf, titleOf } from "../workshop/games.js";
import { guestGameOf } from "../workshop/shipped.js";
import { type Article, type Library, LONGEST_PHRASE, ruleTopics, topicsIn } from "./articles.js";

export const pickTopic = control("help", {});
export const showTopic = control("help-topic", { topic: z.string().optional(), page: numberArgument.optional() });

/** A name that is too long for an id, or may have a colon in it, goes by its fingerprint. */
export const topicKey = (topic: string): string =>
  topic.length <= LONGEST_PHRASE && !/[:#~^<]/.test(topic) ? topic : `#${fingerprint(topic)}`;

export const topicBehind = (key: string, library: Library<Context>): string =>
  (key.startsWith("#") && topicsIn(library).find((topic) => topicKey(topic) === key)) || key;

const CREDIT =
  "Sixfold is unofficial. It adapts MUSE by J.P. Sariz and others (muserpg.com, CC BY 4.0: creativecommons.org/licenses/by/4.0), plays its Workshop and RPG Anywhere's Enhanced Mechanics, and marks its own rulings.";
const SHORT_CREDIT = "Sixfold is unofficial, after MUSE by J.P. Sariz (CC BY 4.0) and RPG Anywhere.";

const creditFor = (rules: Ruleset): string => small(plain(guestGameOf(rules)?.credit ?? CREDIT));

const LOOK_UP = "Give /help any word as its topic: a trait, a state, a rule or an action.";

/** The topics that are pages of their own. */
export const PAGES = {
  commands: "All commands",
  rules: "All the rules",
  players: "First steps as a player",
  gms: "First steps as a GM",
};

const STEPS = {
  players: [
    "**1. Make a character.** Or just /roll, and you get one.",
    "**2.** /sheet has your gear, and rolls anything with one tap. Every bonus and penalty is counted for you.",
    "**3.** When the GM calls on you, press the button. In a fight, use the board.",
    "Made a slip? /undo takes it back.",
  ],
  gms: [
    "**1. Set up a game** asks what you play.",
    "**2. Play the starter** leads you through an evening. For your own story, have each player **Make a character**.",
    "**3.** /gm screen runs the table: calls for rolls, foes, fights, rests and time.",
    "Made a slip? /undo takes it back.",
  ],
};

function topicMenu(placeholder: string, topics: string[]): Row[] {
  const labels = new Map(Object.entries(PAGES));
  const entries = topics.map((value) => ({ value, label: labels.get(value) ?? capitalised(value) }));
  return menus(placeholder, () => pickTopic.id({}), entries.slice(0, MENU_ENTRIES));
}

export function firstSteps(ctx: Context, reader: keyof typeof STEPS): Screen {
  const next: Door = reader === "players" ? "Make a character" : isBlank(ctx) ? "Set up a game" : "Play the starter";
  const others = [...Object.keys(PAGES).filter((page) => page !== reader), ...ruleTopics(ctx.rules)];
  return {
    heading: PAGES[reader],
    groups: [STEPS[reader], [LOOK_UP, creditFor(ctx.rules)]],
    rows: [...topicMenu("More topics", others), ...doorsFor(ctx, next)],
  };
}

export function rulesScreen({ campaign, rules }: Context): Screen {
  const { game } = gameOf(campaign);
  const topics = ruleTopics(rules);
  return {
    heading: "The rules",
    groups: [
      [`You play ${bold(titleOf(game))}. ${plain(game.about ?? "")}`, `**Topics** ${dotted(topics)}`],
      [LOOK_UP, creditFor(rules)],
    ],
    rows: topicMenu("Read a rule", topics),
    back: showTopic.id({}),
  };
}

export function commandsText({ actions, listed: names }: Library<Context>): Text {
  const typed = names.filter((name) => !actions.get(name)?.at).map((name) => `/${name}`);
  return [
    "/roll, /sheet and /help are enough for a player, and /gm screen too for a GM. Everything else is a tap from those.",
    `These can be typed: ${typed.join(", ")}`,
    LOOK_UP,
  ];
}

export const commandsScreen = (library: Library<Context>): Screen => ({
  heading: "Commands",
  groups: commandsText(library).map((line) => [line]),
  rows: [],
  back: showTopic.id({}),
});

/** At a phone's width, and leaving room for a heading, a menu and two rows of buttons within 700 pixels. */
const PAGE = { rows: 19, columns: 36 };
/** A command that the picker does not list is shown as the way to it, which is about this much longer. */
const A_WAY = " ".repeat(16);

function rowsIn(markdown: string): number {
  const shown = markdown
    .replace(/<:\w+:\d+>/g, "die")
    .replace(/[*\\`]/g, "")
    .replace(/ \/[a-z]/g, `$&${A_WAY}`);
  return shown.split("\n").reduce((sum, line) => sum + Math.ceil(line.length / PAGE.columns), 0);
}

/** `opener` leads to the article's action. */
export function articleScreen(
  rules: Ruleset,
  article: Article,
  page: number | undefined,
  opener: Button | undefined,
): Screen {
  const { topic, heading, lines, related, isRule } = article;
  const { shown, line, turns } = pageOf(batches(lines, PAGE.rows, rowsIn), 1, page, (to) =>
    showTopic.id({ topic: topicKey(topic), page: to }),
  );
  const credit = isRule && !page && !guestGameOf(rules) && small(SHORT_CREDIT);
  return {
    heading,
    groups: [[...shown.flat(), credit, line]],
    rows: [...topicMenu("See also", related), ...buttons(opener, ...turns)],
    back: showTopic.id({}),
  };
}
