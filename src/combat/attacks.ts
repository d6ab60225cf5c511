/** An attack from its roll to its injury. Dice fall in this order: attack, defence, conditions, place of injury. */

import { ensureActors, runsTheGameOnly } from "../engine/actors.js";
import { ableAmong } from "../engine/lookup.js";
import { answerer, ask, findPrompt, markAnswered, type PromptRef, refuseAsSettled } from "../engine/prompts.js";
import { requireNotOnTheBrink } from "../engine/rights.js";
import { throwFor } from "../engine/rolling.js";
import type { Table } from "../engine/table.js";
import { advanceGoal } from "../engine/tracks.js";
import { requireStock, spend } from "../mechanics/tracks/spending.js";
import type { Character } from "../rules/character.js";
import { declaredIn } from "../rules/encounter.js";
import { enemyOf } from "../rules/enemy.js";
import { whoIs } from "../rules/facts.js";
import { isDown } from "../rules/health.js";
import { limits } from "../rules/limits.js";
import { refuse } from "../rules/refusal.js";
import type { Defence, Stake, Strike } from "../rules/strike.js";
import { automaticDefence, defencesOf, defenceTraits } from "./defences.js";
import { inFightOf, inInitiative, inRounds } from "./encounter/finding.js";
import { requireRoomToJoin } from "./encounter/joining.js";
import { rememberBlows } from "./encounter/memory.js";
import { landHit } from "./harm.js";
import { inTurn } from "./initiative/order.js";
import { claimTurn } from "./initiative/turns.js";
import { declareAction } from "./rounds/declarations.js";
import {
  type Aim,
  type AttackOptions,
  aimOf,
  type Blow,
  findTargets,
  isDropped,
  isUnarmed,
  requireAble,
  requireFairTarget,
  shareOf,
} from "./strikes.js";
import { barredWords, defenceNames } from "./words.js";

/** In group rounds this declares the attack. */
export function attack(here: Table, options: AttackOptions & { target: string }): void {
  const table = inFightOf(here, [options.target, options.as]);
  if (inRounds(table)) {
    declareAction(table, { ...options, action: "attack" });
    return;
  }
  const targets = findTargets(table, options.target, options.spread);
  makeAttacks(table, ensureAttackers(table, options.as), targets, options);
}

/** A GM who names nobody, and has no character, attacks with the NPC whose turn it is. */
function ensureAttackers(table: Table, as: string | undefined): Character[] {
  const fight = inInitiative(table);
  const npcs = fight && as === undefined && runsTheGameOnly(table) ? inTurn(fight).filter(({ npc }) => npc) : [];
  return npcs.length > 0 ? npcs : ableAmong(table, ensureActors(table, as));
}

export function makeAttacks(table: Table, attackers: Character[], targets: Character[], options: AttackOptions): void {
  if (attackers.length * (options.spread ? 1 : targets.length) > limits.attacks) refuseSoMany();
  const blows = attackers.flatMap((attacker, at) => {
    const aim = aimOf(table, attacker, options);
    return shareOf(targets, at, options.spread).map((target) => ({ attacker, target, aim }));
  });
  strikeBlows(table, blows);
}

const refuseSoMany = (): never =>
  refuse(`One command can make ${limits.attacks} attacks. Name fewer attackers or targets.`);

/** Every blow is checked before the first is rolled. One that an earlier blow has made pointless is skipped. */
export function strikeBlows(table: Table, blows: Blow[]): void {
  if (blows.length > limits.attacks) refuseSoMany();
  for (const { attacker, target } of blows) {
    requireAble(table, attacker);
    requireFairTarget(table, attacker, target);
  }
  requireStock(
    table,
    blows.map(({ attacker, aim }) => ({ character: attacker, attempt: aim.attempt })),
  );
  const attackers = blows.map(({ attacker }) => attacker);
  const able = attackers.filter((attacker) => !isDown(attacker, table.rules));
  const fight = inInitiative(table);
  if (fight) requireRoomToJoin(fight, [...attackers, ...blows.flatMap(({ target }) => (target.npc ? target : []))]);

  for (const { attacker, target, aim } of blows) {
    const fell = able.includes(attacker) && isDown(attacker, table.rules) && "attacker-down";
    const because =
      fell || (isDropped(table, target) && "target-down") || (fight && !claimTurn(fight, attacker) && "out-of-turn");
    if (!because) makeAttack(table, attacker, target, aim);
    else
      table.emit(
        { type: "attack-skipped", attacker: whoIs(attacker), target: whoIs(target), because },
        table.audienceAbout(attacker, target),
      );
  }
  if (fight) rememberBlows(fight, blows);
}

function makeAttack(table: Table, attacker: Character, target: Character, aim: Aim): void {
  const { attempt, strike } = aim;
  const stake = { need: 1, attack: { targetId: target.id, strike } };
  const thrown = throwFor(table, attacker, attempt, { enemy: enemyOf(target), stake });
  const unarmed = isUnarmed(attacker, aim, table.rules) || undefined;
  table.emit({ type: "attacked", attacker: whoIs(attacker), target: whoIs(target), strike, unarmed, thrown });
  spend(table, { character: attacker, attempt });
  meetAttack(table, attacker, target, strike, thrown.successes);
}

/** Checks that what rode on a failed roll can still be done, and gives what does it once the roll is improved. */
export function resume(
  table: Table,
  character: Character,
  { attack, actionId, goal }: Stake,
): (successes: number) => void {
  const action = table.encounter && declaredIn(table.encounter).find(({ id }) => id === actionId);
  const target = attack && (table.records.characters.get(attack.targetId) ?? refuseAsSettled());
  if (attack) requireNotOnTheBrink(table, character);
  return (successes) => {
    if (action) action.successes = successes;
    if (goal !== undefined) advanceGoal(table, goal, successes);
    if (attack && target) meetAttack(table, character, target, attack.strike, successes);
  };
}

/** A miss asks for no defence. A hit is defended at once where no choice is needed, and otherwise the defender is asked. */
function meetAttack(table: Table, attacker: Character, defender: Character, strike: Strike, successes: number): void {
  if (successes === 0) return;
  const defence = automaticDefence(table, defender, attacker, strike);
  if (defence) resolveAttack(table, attacker, defender, { strike, successes }, defence);
  else ask(table, [defender], { kind: "defence", attackerId: attacker.id, strike, successes });
}

export function defend(here: Table, ref: PromptRef, defence: Defence): void {
  const { table, prompt } = findPrompt(here, ref, "defence");
  const defender = answerer(table, prompt);
  const attacker = table.records.characters.get(prompt.attackerId) ?? refuseAsSettled();
  const { open, barred } = defencesOf(table, defender, attacker, prompt.strike);
  if (defence !== "take-it") {
    requireNotOnTheBrink(table, defender);
    if (!open.some((one) => one.defence === defence))
      refuse(`${defender.name} cannot ${defenceNames[defence]} this attack. ${barredWords(barred)}`.trim());
  }
  markAnswered(table, prompt, [defender]);
  resolveAttack(table, attacker, defender, prompt, defence);
}

/** Makes the best defence the standing one, and meets this attack with it. */
export function defendFromNowOn(here: Table, ref: PromptRef): void {
  const { table, prompt } = findPrompt(here, ref, "defence");
  const defender = answerer(table, prompt);
  const attacker = table.records.characters.get(prompt.attackerId) ?? refuseAsSettled();
  defender.standingDefence = "best";
  table.emit({ type: "sheet-edited", who: whoIs(defender), changes: [], defence: "best" });
  markAnswered(table, prompt, [defender]);
  meetAttack(table, attacker, defender, prompt.strike, prompt.successes);
}

function resolveAttack(
  table: Table,
  attacker: Character,
  defender: Character,
  { strike, successes: against }: { strike: Strike; successes: number },
  defence: Defence,
): void {
  const thrown =
    defence === "take-it"
      ? undefined
      : throwFor(table, defender, { trait: defenceTraits[defence] }, { enemy: enemyOf(attacker) });
  const successes = thrown?.successes ?? 0;
  table.emit({
    type: "defended",
    defender: whoIs(defender),
    attacker: whoIs(attacker),
    defence,
    successes,
    against,
    thrown,
  });
  if (against > successes)
    landHit(table, [attacker, defender], strike, { successes: against, margin: against - successes });
  if (defence === "counter" && successes > against)
    landHit(
      table,
      [defender, attacker],
      { track: "physical", harm: defender.npc?.harm },
      { successes, margin: successes - against },
    );
}
