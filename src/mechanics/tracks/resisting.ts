/** A track's test against a threat: your own at once, or a GM's call that each player answers. */

import { type Acting, ensureTargets, runsTheGameOnly } from "../../engine/actors.js";
import { GMS, isHidden } from "../../engine/audience.js";
import { enterStates } from "../../engine/effects.js";
import { ALL } from "../../engine/enrolment.js";
import { findCalled } from "../../engine/lookup.js";
import { ask, refuseAsSettled } from "../../engine/prompts.js";
import { mayEditSheets, plays } from "../../engine/rights.js";
import { throwFor, throwPlain, throwUnseen } from "../../engine/rolling.js";
import type { Table } from "../../engine/table.js";
import { audienceOfTrack, shiftTo } from "../../engine/tracks.js";
import type { Character } from "../../rules/character.js";
import { whoIs } from "../../rules/facts.js";
import { refuse } from "../../rules/refusal.js";
import { isSwitch, requireOn } from "../../rules/settings.js";
import { allTracksIn, readingOf, testOf } from "../../rules/tracks.js";
import type { Prompts } from "../../store/prompt.js";
import { enemyCalled, findEnemy } from "../nemeses/index.js";
import { takeCall } from "../rolls/index.js";
import { findTrack } from "./spending.js";
import type { OwnTrack } from "./stored.js";

type Call = Prompts["track"];
type Test = Pick<Call, "threat" | "attempt" | "enemy">;
type Whom = Acting & { target?: string | undefined };

/** Dice that match one of the track's named threats are that threat. */
export function testTrack(
  table: Table,
  options: Whom & { name: string; dice: number; mastered?: boolean | undefined },
): void {
  const track = findTrack(table, options.name);
  if (track.party) refuse(`${track.name} belongs to the whole party, so it cannot be tested.`);
  const threat = { dice: options.dice, mastered: options.mastered || undefined };
  const named = track.threats?.find(({ dice, mastered }) => dice === threat.dice && !mastered === !threat.mastered);
  resist(table, track, { threat: named ?? threat, attempt: {} }, options);
}

/**
 * From a GM with no character of their own, it falls on the party unless told. For others' characters it is a call.
 * A secret track is tested at once and unseen, since a call would give it away.
 */
export function resist(table: Table, track: OwnTrack, { threat, attempt, enemy: typed }: Test, whom: Whom): void {
  const target = whom.target ?? (whom.as === undefined && runsTheGameOnly(table) ? ALL : undefined);
  const facing = ensureTargets(table, { ...whom, target }, findCalled);
  const players = facing.filter(({ npc }) => !npc);
  const isCall = !track.secret && target !== undefined && players.some((character) => !plays(table, character));
  const { name: enemy, against } = findEnemy(table, typed, facing);
  if (isCall) {
    table.emit({ type: "track-test-called", ...threat, name: track.name, facing: threat.name, against });
    // Whoever answers could not look a hidden NPC up, and would be shown its name as typed.
    ask(table, players, {
      kind: "track",
      trackId: track.id,
      threat,
      attempt,
      enemy: against && isHidden(against) ? undefined : enemy,
    });
  }
  const isFor = (call: Call): boolean =>
    call.trackId === track.id && (threat.name ? call.threat.name === threat.name : call.threat.dice === threat.dice);
  for (const character of facing.filter(({ npc }) => npc || !isCall)) {
    const { call, ...taken } = takeCall(table, character, attempt, "track", isFor);
    const test = { threat: call?.threat ?? threat, attempt: taken.attempt, enemy: call?.enemy ?? enemy };
    rollTest(table, character, track, test, call !== undefined || mayEditSheets(table));
    if (call) table.emit({ type: "call-answered" });
  }
}

/** Gives nothing once the track has been switched off, made secret or given to the party. */
export const trackCalled = ({ rules }: Table, { trackId }: Call): OwnTrack | undefined =>
  allTracksIn(rules).find(({ id, party }) => id === trackId && !party);

export function answerTest(table: Table, character: Character, call: Call): void {
  if (isSwitch(call.trackId)) requireOn(table.rules, call.trackId);
  rollTest(table, character, trackCalled(table, call) ?? refuseAsSettled(), call, true);
}

/** The character's dice fall first, then a fresh roll of the threat's. Losing raises the track. Holding, ties included, lowers it. */
function rollTest(table: Table, character: Character, track: OwnTrack, test: Test, mayFall: boolean): void {
  const { trait, rise, fall } = testOf(track);
  const { enemy, against } = enemyCalled(table, test.enemy, "whole");
  const [own, other] = [
    { ...test.attempt, trait },
    { pool: test.threat.dice, mastered: test.threat.mastered },
  ];
  const thrown = track.secret ? throwUnseen(table, character, own) : throwFor(table, character, own, { enemy });
  const threat = track.secret ? throwUnseen(table, undefined, other) : throwPlain(table, other);
  const held = thrown.successes >= threat.successes;
  const shift = held ? (mayFall ? -fall : 0) : rise;
  const change = shiftTo(table, track, character, readingOf(table.rules, track, character).value + shift);
  const who = whoIs(character);
  const locked = (held && !mayFall && change.from > 0 && fall > 0) || undefined;
  const result = { thrown, threat, held, change: character.npc ? undefined : change, locked };
  table.emit(
    { type: "track-tested", who, name: track.name, facing: test.threat.name, against, ...result },
    audienceOfTrack(table, track),
  );
  if (character.npc) table.emit({ type: "track-changed", who, change }, GMS);
  enterStates(table, track, character, change, { audience: audienceOfTrack(table, track, character) });
}
