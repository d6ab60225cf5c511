import { knownEncounters, npcsInPlay } from "../../src/engine/lookup.js";
import { findFight, requireInitiative, requireRounds } from "../../src/features/combat/encounters/finding.js";
import { removeGoal, setGoal } from "../../src/features/combat/encounters/goals.js";
import { join } from "../../src/features/combat/encounters/joining.js";
import { remove } from "../../src/features/combat/encounters/leaving.js";
import { addNpcs, reveal } from "../../src/features/combat/encounters/npcs.js";
import { nextTurn, setInitiative } from "../../src/features/combat/initiative/turns.js";
import { amendAction, withdrawNamed } from "../../src/features/combat/rounds/amendments.js";
import { declareAction } from "../../src/features/combat/rounds/declarations.js";
import { rollOwn } from "../../src/features/combat/rounds/rolling.js";
import { boolean, choice, integer, member, required, text } from "../../src/kit/options.js";
import { actionKinds, ENVIRONMENT, fates } from "../../src/model/encounter.js";
import { limits } from "../../src/model/limits.js";
import { combats } from "../../src/model/shapes.js";
import { refuse } from "../../src/rules/refusal.js";
import { type CommandSet, command, group } from "../shared/kit.js";
import {
  danger,
  LONG_TEXT,
  name,
  note,
  npcName,
  poolOptions,
  saved,
  spread,
  strikeOptions,
  target,
} from "../shared/options.js";
import { anyone, declarers, goals, listOf, type Names, namesOf, several } from "../shared/suggest.js";
import { boardControls, end, resolve, rollForTheRest, show } from "./board.js";
import { moreControls } from "./more.js";
import { planControls } from "./planning.js";
import { start } from "./start.js";

const hidden: Names = (ctx) => namesOf(npcsInPlay(ctx).filter(({ npc }) => npc?.hidden));
const opponents: Names = (...asked) => [...anyone(...asked), ENVIRONMENT.name];

const which = { name: name("Which encounter, if not the one here", (ctx) => namesOf(knownEncounters(ctx))) };
const action = choice("What kind of action", actionKinds);
const number = integer("Which of their actions this round, if not the latest", 1, limits.combatants);
const as = text("Who acts. A GM may name anyone, all copies of an NPC, or Environment", LONG_TEXT, declarers);
const declaration = {
  target: name("Who is attacked, thwarted or healed", opponents),
  goal: name("The goal that a task works toward", goals),
  ...strikeOptions,
  note,
  ...poolOptions,
  as,
};

export const encounterCommands: CommandSet = {
  command: group("encounter", "Run a fight in a thread, from a live board", [
    command({
      name: "start",
      description: "Start an encounter",
      options: {
        name: required(name("What it is called")),
        combat: choice("How it runs, if not the campaign's usual way", combats),
        private: boolean("Hold it in a private thread"),
        thread: boolean("Whether to open a thread for it"),
        together: boolean("In initiative: copies of an NPC share one initiative and one turn"),
      },
      run: start,
    }),
    command({
      name: "join",
      description: "Join the encounter",
      at: "the board › More › Bring in",
      options: { as: text("Which character. A GM may list several, or everyone", LONG_TEXT, several) },
      run: (ctx, options) => join(findFight(ctx), options.as),
    }),
    command({
      name: "add",
      description: "Add foes or allies, from the bestiary or made on the spot",
      options: {
        npc: npcName,
        count: integer("How many numbered copies", 1, limits.combatants),
        hidden: boolean("Keep them from the players until they are revealed"),
        pool: integer("Its dice. With these, it needs no entry in the bestiary", 0, limits.pool),
        health: integer("The damage that drops it, if not its entry's or 4", 1, limits.amount),
        danger,
        side: choice("Whom it fights for, a foe by default", ["foe", "ally"]),
        player: member("Who runs it as an ally, if not the GM"),
      },
      run: addNpcs,
    }),
    command({
      name: "reveal",
      description: "Reveal hidden NPCs",
      at: "the board › More › Reveal",
      options: { npc: text("Which, if not all of them", LONG_TEXT, listOf(hidden)) },
      run: (ctx, options) => reveal(findFight(ctx), options),
    }),
    command({
      name: "remove",
      description: "Take someone out of the encounter",
      at: "the board › More › Take someone out",
      options: { target, fate: choice("How they leave it", fates) },
      run: remove,
    }),
    command({
      name: "goal",
      description: "Set a goal for tasks to work toward, or correct or remove one",
      at: "the board › More › New goal",
      options: {
        name: required(name("What is to be done", goals)),
        need: integer("The progress that reaches it", 1, limits.amount),
        progress: integer("Its progress so far", 0, limits.amount),
        remove: boolean("Remove it, with any task toward it"),
      },
      run(ctx, options) {
        if (!options.remove) return setGoal(ctx, options);
        if ((options.need ?? options.progress) !== undefined) refuse("Either remove a goal or change it, not both.");
        removeGoal(ctx, options.name);
      },
    }),
    command({
      name: "order",
      description: "In initiative: set or correct someone's initiative",
      at: "the board › More › Set initiative",
      options: {
        target: required(text("Whose. List several with commas", LONG_TEXT, several)),
        initiative: required(integer("The new initiative. The highest goes first", 0, limits.amount)),
      },
      run: setInitiative,
    }),
    command({
      name: "declare",
      description: "Declare an action for this group round",
      at: "the board › Declare",
      options: { action: required(action), ...declaration, saved, spread },
      run: declareAction,
    }),
    command({
      name: "amend",
      description: "Change a declared action",
      at: "the board › More › (an action) › What and whom",
      options: { number, action, ...declaration },
      run: amendAction,
    }),
    command({
      name: "withdraw",
      description: "Take back a declared action",
      at: "the board › More › (an action) › Withdraw",
      options: { number, as },
      run: withdrawNamed,
    }),
    command({
      name: "roll",
      description: "Roll your declared actions. A GM rolls all that are left",
      at: "the board › Roll",
      options: {},
      run: (ctx) => (ctx.isGm ? rollForTheRest : rollOwn)(requireRounds(findFight(ctx))),
    }),
    command({
      name: "resolve",
      description: "Resolve this group round, and open the next",
      at: "the board › Resolve",
      options: {},
      run: (ctx) => resolve(findFight(ctx)),
    }),
    command({
      name: "next",
      description: "In initiative: begin the fight, or end the turn",
      at: "the board › End turn",
      options: {},
      run: (ctx) => nextTurn(requireInitiative(findFight(ctx))),
    }),
    command({
      name: "show",
      description: "Show the whole board in private, and bring back a lost one",
      options: which,
      run: (ctx, options) => show(findFight(ctx, options.name)),
    }),
    command({
      name: "end",
      description: "End the encounter, and post its summary",
      options: which,
      run: (ctx, options) => end(findFight(ctx, options.name)),
    }),
  ]),
  controls: [...boardControls, ...planControls, ...moreControls],
};
