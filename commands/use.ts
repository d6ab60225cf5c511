import { requireControlled } from "../src/engine/actors.js";
import type { Context } from "../src/engine/context.js";
import { fingerprint, useControl } from "../src/engine/controls.js";
import { findAimedAt, knownEncounterOf } from "../src/engine/lookup.js";
import { useOnControl, usePickControl } from "../src/features/abilities/controls.js";
import { targetPanel } from "../src/features/abilities/screens.js";
import type { Chosen } from "../src/features/abilities/using.js";
import {
  findUse,
  imposableWith,
  needsTarget,
  targetsOfUse,
  usablesOf,
  use,
  usersNamed,
} from "../src/features/abilities/using.js";
import { inFightOf } from "../src/features/combat/encounters/finding.js";
import { required, text } from "../src/kit/options.js";
import { refuse } from "../src/rules/refusal.js";
import type { CommandSet, Reply } from "./shared/kit.js";
import { command, on } from "./shared/kit.js";
import { as, impose, LONG_TEXT, name } from "./shared/options.js";
import { closed, privateMessages } from "./shared/replies.js";
import { anyone, listOf, type Names, namesOf } from "./shared/suggest.js";

const usables: Names = (ctx, _, { as }) => [
  ...new Set(namesOf(usersNamed(ctx, String(as ?? "").trim() || undefined).flatMap(usablesOf))),
];

function askTarget(ctx: Context, what: Chosen): Reply {
  const [user, another] = what.users;
  if (!user || another || what.impose) refuse("Say whom, with the target option.");
  return privateMessages(targetPanel(user, what.name, targetsOfUse(ctx, what), imposableWith(what)));
}

function findTapped(here: Context, id: string, thing: string): { ctx: Context; what: Chosen } {
  const user = requireControlled(here, id);
  if (user.retired) refuse(`${user.name} has retired. /character switch brings them back.`);
  const usable =
    usablesOf(user).find(({ name }) => fingerprint(name) === thing) ?? refuse(`${user.name} no longer has that.`);
  const fight = user.npc && knownEncounterOf(here, [user]);
  return { ctx: fight ? here.in(fight) : here, what: { users: [user], name: usable.name } };
}

/** A panel that serves `once` gives way to the next question, or goes. */
function tap(here: Context, id: string, thing: string, once: boolean = false): Reply {
  const { ctx, what } = findTapped(here, id, thing);
  const [user] = what.users;
  if (user && needsTarget(ctx, what, false)) {
    const message = targetPanel(user, what.name, targetsOfUse(ctx, what), imposableWith(what));
    return once ? { update: message } : privateMessages(message);
  }
  use(ctx, what);
  return once ? closed() : {};
}

export const useCommands: CommandSet = {
  command: command({
    name: "use",
    description: "Use an ability or an item",
    options: {
      name: required(name("Which ability, item or saved roll", usables)),
      target: text("On whom, if not yourself. A GM may list several", LONG_TEXT, listOf(anyone)),
      impose,
      as,
    },
    run(here, options) {
      const ctx = inFightOf(here, [options.target, options.as]);
      const what = { ...findUse(ctx, options), impose: options.impose };
      if (options.target !== undefined) return use(ctx, what, findAimedAt(ctx, options.target));
      return needsTarget(ctx, what, true) ? askTarget(ctx, what) : use(ctx, what);
    },
  }),
  controls: [
    on(useControl, (ctx, { character, thing }) => tap(ctx, character, thing)),
    on(usePickControl, (ctx, { once }, { picked: [pick = ""] }) => {
      const [id = "", thing = ""] = pick.split(".");
      return tap(ctx, id, thing, !!once);
    }),
    on(useOnControl, (here, { character, thing, impose: imposes }, { picked: [id] }) => {
      const { ctx, what } = findTapped(here, character, thing);
      const target = targetsOfUse(ctx, what).find((one) => one.id === id) ?? refuse("That target is down or gone.");
      use(target.npc ? inFightOf(ctx, [target.name]) : ctx, { ...what, impose: imposes && imposableWith(what) }, [
        target,
      ]);
      return closed();
    }),
  ],
};
