import { actingAs, requireControlled, requireInPlay } from "../src/engine/actors.js";
import { maySee } from "../src/engine/audience.js";
import type { Context } from "../src/engine/context.js";
import { fingerprint, showSheet, useControl } from "../src/engine/controls.js";
import { findAimedAt, knownEncounterOf, thoseNear } from "../src/engine/lookup.js";
import {
  type Chosen,
  findUse,
  imposableWith,
  needsTarget,
  targetsOfUse,
  usablesOf,
  usersNamed,
} from "../src/features/abilities/choosing.js";
import { tapThingControl, useOnControl, usePickControl, whomControl } from "../src/features/abilities/controls.js";
import { thingAt } from "../src/features/abilities/keeping.js";
import { targetPanel, targetScreen } from "../src/features/abilities/screens.js";
import { use } from "../src/features/abilities/using.js";
import { inFightOf } from "../src/features/combat/encounters/finding.js";
import { usualAttackTrait } from "../src/features/combat/strikes.js";
import { roll } from "../src/features/rolls/play.js";
import { required, text } from "../src/kit/options.js";
import { isFoe } from "../src/model/character.js";
import { isWeapon } from "../src/rules/pool.js";
import { refuse } from "../src/rules/refusal.js";
import { isItem, isRanged, isUsable, traitOfThing, usageOf } from "../src/rules/things.js";
import { type CommandSet, command, on, type Reply } from "./shared/kit.js";
import { as, impose, LONG_TEXT, name } from "./shared/options.js";
import { closed, privateMessages } from "./shared/replies.js";
import { screen } from "./shared/screens.js";
import { anyone, listOf, type Names, namesOf } from "./shared/suggest.js";

const usables: Names = (ctx, _, { as }) => [
  ...new Set(namesOf(usersNamed(ctx, String(as ?? "").trim() || undefined).flatMap(usablesOf))),
];

function askTarget(ctx: Context, what: Chosen): Reply {
  const [user, another] = what.users;
  if (!user || another || what.impose) refuse("Say whom, with the target option.");
  return privateMessages(targetPanel(ctx, what));
}

function findTapped(here: Context, id: string, thing: string): { ctx: Context; what: Chosen } {
  const user = requireInPlay(requireControlled(here, id));
  const usable =
    [...usablesOf(user), ...user.items].find(({ name }) => fingerprint(name) === thing) ??
    refuse(`${user.name} no longer has that.`);
  const fight = user.npc && knownEncounterOf(here, [user]);
  return { ctx: fight ? here.in(fight) : here, what: { users: [user], name: usable.name } };
}

/** A panel that serves `once` gives way to the next question, or goes. */
function tap(here: Context, id: string, thing: string, once: boolean = false): Reply {
  const { ctx, what } = findTapped(here, id, thing);
  if (needsTarget(ctx, what, false)) {
    const message = targetPanel(ctx, what);
    return once ? { update: message } : privateMessages(message);
  }
  use(ctx, what);
  return once ? closed() : {};
}

/** Gear that only adds dice is rolled with, and so is a weapon while there is no foe to strike. */
function tapOnScreen(here: Context, ref: { character: string; thing: string }): Reply | undefined {
  const { ctx, what } = findTapped(here, ref.character, ref.thing);
  const [user, thing] = thingAt(ctx, ref);
  const hasFoes = thoseNear(ctx).some((one) => isFoe(one) !== isFoe(user) && maySee(one, ctx.viewer));
  const isArmed = isItem(thing) && isWeapon(thing, ctx.rules.sheet) && !usageOf(thing).roll;
  if (isArmed ? !hasFoes : !isUsable(thing)) {
    const trait = traitOfThing(thing) ?? (isArmed ? usualAttackTrait([thing], isRanged(thing), ctx.rules) : undefined);
    roll(ctx, { trait, gear: thing.name, ...actingAs(user.id) });
  } else if (needsTarget(ctx, what, false)) return { screen: whomControl.id(ref) };
  else use(ctx, what);
  return undefined;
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
    on(tapThingControl, tapOnScreen),
    screen(whomControl, (here, { character, thing }) => {
      const { ctx, what } = findTapped(here, character, thing);
      return targetScreen(ctx, what);
    }),
    on(usePickControl, (ctx, { once }, { picked: [pick = ""] }) => {
      const [id = "", thing = ""] = pick.split(".");
      return tap(ctx, id, thing, !!once);
    }),
    on(useOnControl, (here, { character, thing, impose: imposes, from }, { picked: [id] }) => {
      const { ctx, what } = findTapped(here, character, thing);
      const target = targetsOfUse(ctx, what).find((one) => one.id === id) ?? refuse("That target is down or gone.");
      use(target.npc ? inFightOf(ctx, [target.name]) : ctx, { ...what, impose: imposes && imposableWith(what) }, [
        target,
      ]);
      return from ? { screen: showSheet.id({ character }) } : closed();
    }),
  ],
};
