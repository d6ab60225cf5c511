/** The defences that are open to someone under attack. */

import { afflictionsOf, type Context } from "../../engine/context.js";
import { hasRoomToAsk } from "../../engine/limits.js";
import { poolFor } from "../../engine/rolling.js";
import { shortfallOf } from "../../engine/things.js";
import type { Answer, Defence, Helped, Hit, Strike } from "../../model/attempts.js";
import type { Character } from "../../model/character.js";
import type { Settings } from "../../model/settings.js";
import { type ActiveAffliction, barring, effectsThat, phrasesThat, shielding } from "../../rules/effects.js";
import { enemyOf } from "../../rules/enemy.js";
import { gaugesOf, healthLeft, isDown } from "../../rules/health.js";
import { atLeast, chancesOf, spreadOf } from "../../rules/odds.js";
import type { Pool } from "../../rules/pool.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { isFree, type Thing, thingsOf } from "../../rules/things.js";
import { tribulationCalled } from "../../rules/tribulations.js";
import { damageOf, isKnownDamage, neededAgainst } from "./hits.js";

type Rolled = Exclude<Defence, "take-it">;

/** Where there are several, the best is rolled. */
const TRAITS: Record<Settings["defence"], Partial<Record<Rolled, string[]>>> = {
  margin: { dodge: ["Swiftness"], counter: ["Might"] },
  muse: { dodge: ["Swiftness"], endure: ["Endurance"], counter: ["Might", "Swiftness", "Power"] },
  none: {},
};

export interface Choice {
  defence: Answer["defence"];
  /** What blocks. */
  thing?: Thing;
  /** Absent from one that needs no roll. */
  attempt?: Helped | undefined;
  pool?: Pool;
  /** That it wins. */
  chance: number;
}

export const TAKE_IT: Choice = { defence: "take-it", chance: 0 };

export interface Defences {
  open: Choice[];
  barred: { defence: Rolled; by: ActiveAffliction | "range" }[];
}

/** Under `muse`, an attack that does nothing but give a tribulation imposes it. */
export function imposedBy({ impose, rider }: Strike, { defence }: Ruleset): string | undefined {
  const isHarmless = defence === "muse" && rider?.damage?.length === 0;
  return impose ?? (isHarmless ? phrasesThat("give", rider.pass).find(({ self }) => !self)?.name : undefined);
}

function answersTo(strike: Strike, rules: Ruleset): Partial<Record<Rolled, string[]>> {
  if (rules.defence === "none") return TRAITS.none;
  const imposed = imposedBy(strike, rules);
  if (imposed) return { resist: tribulationCalled(imposed, rules).recovery ?? ["Endurance"] };
  return strike.track === "psychological" && rules.defence === "margin"
    ? { resist: ["Endurance"] }
    : TRAITS[rules.defence];
}

export function defencesOf(ctx: Context, defender: Character, attacker: Character, hit: Hit): Defences {
  const { rules } = ctx;
  const afflictions = afflictionsOf(ctx, defender);
  const needed = neededAgainst(hit, attacker, defender, rules);
  const rolling = (defence: Choice["defence"], trait: string, gear?: string[]): Choice => {
    const isSteady = effectsThat("steady", ...afflictions).some(({ choice }) => choice === defence);
    const attempt: Helped = { trait, gear, defending: isSteady ? "steady" : "plainly" };
    const pool = poolFor(ctx, defender, attempt, enemyOf(attacker));
    return { defence, attempt, pool, chance: atLeast(chancesOf(pool), needed) };
  };
  const hindrance = (defence: Rolled): Defences["barred"][number]["by"] | undefined => {
    if (defence === "resist") return undefined;
    if (defence === "counter" && hit.strike.ranged && rules.defence === "margin") return "range";
    return barring(afflictions, defence) ?? (defence === "counter" ? shielding(afflictions, attacker) : undefined);
  };

  const defences: Defences = { open: [], barred: [] };
  const answers = answersTo(hit.strike, rules);
  for (const defence of ["dodge", "endure", "counter", "resist"] as const) {
    const [traits, by] = [answers[defence], hindrance(defence)];
    if (traits && by) defences.barred.push({ defence, by });
    else if (traits)
      defences.open.push(
        ...traits
          .map((trait) => rolling(defence, trait))
          .sort((a, b) => b.chance - a.chance || (b.pool?.dice ?? 0) - (a.pool?.dice ?? 0))
          .slice(0, 1),
      );
  }
  for (const thing of thingsOf(defender)) {
    const [block] = phrasesThat("block", thing.does);
    if (!block || shortfallOf(ctx, defender, [thing]) || barring(afflictions, block.trait ? "act" : "dodge")) continue;
    defences.open.push({
      ...(block.trait ? rolling("block", block.trait, [thing.name]) : { defence: "block", chance: 1 }),
      thing,
    });
  }
  return { ...defences, open: defences.open.slice(0, MOST_CHOICES) };
}

/** With the two buttons that are always there, they fill four rows. */
const MOST_CHOICES = 18;

/** The one that leaves the least damage. Of two as good, Counter is the better, as it can hit back. Nothing is spent for it. */
function bestOf({ open }: Defences, { successes }: Hit, { defence: setting }: Ruleset): Choice {
  const worth = ({ defence, pool, chance }: Choice): number => {
    const saved = defence === "endure" ? Math.floor(successes / 2) / successes : 1;
    // Rounded, so that equal pools come out exactly equal.
    return (
      Math.round((setting !== "muse" && pool ? spreadOf(pool).mean : chance * saved) * 1e6) +
      +(defence === "counter") / 2
    );
  };
  const free = open.filter(({ thing }) => !thing || isFree(thing));
  return free.toSorted((a, b) => worth(a) - worth(b)).at(-1) ?? TAKE_IT;
}

/**
 * The defence that needs no asking: an NPC's best, a player's standing one where it is allowed, and none for someone who
 * has none. Where there is no room to ask, a player makes their best as well. A sure dodge is kept for a blow that would fell them.
 */
export function automaticDefence(ctx: Context, defender: Character, attacker: Character, hit: Hit): Choice | undefined {
  const standing = defender.npc ? "best" : defender.standingDefence;
  if (standing === "take-it" || isDown(defender, ctx.rules)) return TAKE_IT;
  const defences = defencesOf(ctx, defender, attacker, hit);
  if (defences.open.length === 0 && ctx.rules.defence !== "margin") return TAKE_IT;
  const chosen = defences.open.find(({ defence }) => defence === standing);
  if (!chosen && standing !== "best" && hasRoomToAsk(ctx.records, "defence")) return undefined;
  const left = Math.min(...gaugesOf(defender, ctx.rules).map(healthLeft));
  const fells = (isKnownDamage(hit) ? damageOf(ctx, attacker, defender, hit, hit.successes) : hit.successes) >= left;
  return (
    (fells ? defences.open.find(({ attempt }) => !attempt) : undefined) ?? chosen ?? bestOf(defences, hit, ctx.rules)
  );
}
