/** The one place where effects happen. None can refuse, so they may follow dice. */

import type { OwnTrack, TrackChange } from "../mechanics/tracks/stored.js";
import type { Happening } from "../model/effects.js";
import type { Character } from "../rules/character.js";
import { type EffectSource, effectsOf, effectsThat, isHappening } from "../rules/effects.js";
import { whoIs } from "../rules/facts.js";
import { healDamage, takeDamage } from "../rules/health.js";
import { limits } from "../rules/limits.js";
import { exactly, sameName } from "../rules/names.js";
import type { Audience } from "../rules/shapes.js";
import { allTracksIn, readingOf } from "../rules/tracks.js";
import { nameOnSheet } from "../rules/traits.js";
import { endTribulations, tribulationCalled } from "../rules/tribulations.js";
import type { Events } from "../store/event.js";
import { GMS } from "./audience.js";
import { party } from "./lookup.js";
import { ask } from "./prompts.js";
import { findRandomTable, rollRandomTable } from "./random-tables.js";
import { hasRoomToAsk } from "./room.js";
import type { Table } from "./table.js";
import { advanceGoal, audienceOfTrack, shiftTo } from "./tracks.js";
import { bestow, endBy } from "./tribulations.js";

export interface Cause {
  /** Who hears of a track that moves or a table that is rolled, if not whoever usually would. */
  audience?: Audience | undefined;
  /** What is told with any damage. */
  harm?: Pick<Events["harmed"], "armor" | "cause" | "secret">;
  /** One effect can bring a state that has more. They all draw on this, so that a chain always ends. */
  chain?: { left: number } | undefined;
}

/** With no character they are the party's, and those that need someone fall on each of its members. */
export function applyEffects(
  table: Table,
  character: Character | undefined,
  effects: Happening[],
  cause: Cause = {},
): void {
  const { chain = { left: limits.chain } } = cause;
  for (const effect of effects) {
    if (chain.left-- === 0) table.emit({ type: "chain-cut" }, GMS);
    if (chain.left < 0) return;
    const isTheParty = effect.do === "roll-table" || (effect.do === "move" && !isEachOwn(table, effect.name));
    for (const one of character || isTheParty ? [character] : party(table))
      apply(table, one, effect, { ...cause, chain });
  }
}

const isEachOwn = ({ rules }: Table, name: string): boolean =>
  allTracksIn(rules, true).some((track) => !track.party && sameName(track.name, name));

function apply(table: Table, character: Character | undefined, effect: Happening, cause: Cause): void {
  if (effect.do === "move") {
    const track = exactly(effect.name, allTracksIn(table.rules, true));
    if (track) moveBy(table, track, character, effect.by, { chain: cause.chain });
    else advanceGoal(table, effect.name, effect.by);
  } else if (effect.do === "roll-table") {
    const random = findRandomTable(table, effect.name);
    const { audience = table.audienceAbout(character) } = cause;
    if (random) rollRandomTable(table, random, { who: character && whoIs(character), audience });
    else table.emit({ type: "track-table-missing", name: effect.name }, audience);
  } else if (character) applyTo(table, character, effect, cause);
}

function applyTo(
  table: Table,
  character: Character,
  effect: Exclude<Happening, { do: "move" | "roll-table" }>,
  { harm: details, chain }: Cause,
): void {
  const { rules, records } = table;
  const [who, audience] = [whoIs(character), table.audienceAbout(character)];
  switch (effect.do) {
    case "harm": {
      const harm = takeDamage(character, effect.amount, effect.track ?? "physical", rules, table.diceFor(character));
      table.emit({ type: "harmed", who, harm, ...details }, audience);
      for (const condition of harm.conditions) onGaining(table, character, condition, { chain });
      break;
    }
    case "heal":
      table.emit({ type: "healed", who, healing: healDamage(character, effect.amount, effect.track, rules) }, audience);
      break;
    case "give": {
      const tribulation = tribulationCalled(effect.name, rules);
      if (bestow(table, character, tribulation)) onGaining(table, character, tribulation, { chain });
      break;
    }
    case "end":
      endBy(table, character, "effect", () =>
        endTribulations(character, rules, ({ name }) => sameName(name, effect.name)),
      );
      break;
    case "call": {
      if (!hasRoomToAsk(records, "call")) break;
      const [trait, need] = [nameOnSheet(effect.trait, rules.sheet), effect.need];
      table.emit({ type: "roll-called", trait, need }, audience);
      ask(table, [character], { kind: "call", attempt: { trait }, need });
    }
  }
}

/** For an injury, a condition, a tribulation or a track's state that has just been gained. */
export function onGaining(table: Table, character: Character | undefined, source: EffectSource, cause?: Cause): void {
  applyEffects(table, character, effectsOf(source).filter(isHappening), cause);
}

/** For each state that a rise has reached, in order. A secret track only rolls tables, as anything more would betray it. */
export function enterStates(
  table: Table,
  track: OwnTrack,
  character: Character | undefined,
  { from, to }: TrackChange,
  cause: Cause,
): void {
  for (const state of track.states.filter((one) => one.from > from && one.from <= to)) {
    const source = track.secret ? { name: state.name, does: effectsThat("roll-table", state) } : state;
    onGaining(table, track.party ? undefined : character, source, cause);
  }
}

export function moveTo(
  table: Table,
  track: OwnTrack,
  character: Character | undefined,
  wanted: number,
  cause: Cause = {},
): void {
  const { audience = audienceOfTrack(table, track, character) } = cause;
  const change = shiftTo(table, track, character, wanted);
  table.emit(
    { type: "track-changed", who: character && !track.party ? whoIs(character) : undefined, change },
    audience,
  );
  enterStates(table, track, character, change, { ...cause, audience });
}

export function moveBy(
  table: Table,
  track: OwnTrack,
  character: Character | undefined,
  amount: number,
  cause?: Cause,
): void {
  moveTo(table, track, character, readingOf(table.rules, track, character).value + amount, cause);
}
