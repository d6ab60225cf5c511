/** A track's test: your own at once, or a GM's call that each player answers. */
import type { Acting } from "../../engine/actors.js";
import { GMS } from "../../engine/audience.js";
import { ask, isKind, markAnswered, refuseAsSettled } from "../../engine/prompts.js";
import { mayEditSheets } from "../../engine/rights.js";
import { throwFor, throwPlain, throwUnseen } from "../../engine/rolling.js";
import type { Table } from "../../engine/table.js";
import type { Character } from "../../rules/character.js";
import { whoIs } from "../../rules/facts.js";
import type { Attempt } from "../../rules/pool.js";
import { resisted } from "../../rules/ratings.js";
import { refuse } from "../../rules/refusal.js";
import type { Prompts } from "../../store/prompt.js";
import { ensureResisters } from "../rolls/index.js";
import { audienceOf, enterStates, findTrack, shiftTo } from "./moving.js";
import { readingOf, testOf, tracksIn } from "./rule.js";
import type { OwnTrack } from "./stored.js";

interface TestOptions extends Acting {
  name: string;
  dice: number;
  target?: string | undefined;
  mastered?: boolean | undefined;
}

type Call = Prompts["track"];

/** A secret track is tested at once and unseen, since a call would give it away. */
export function testTrack(table: Table, options: TestOptions): void {
  const track = findTrack(table, options.name);
  if (track.party) refuse(`${track.name} belongs to the whole party, so it cannot be tested.`);
  const threat = { pool: options.dice, mastered: options.mastered || undefined };
  const { facing, called } = ensureResisters(table, options);
  const asked = track.secret ? [] : called;
  if (asked.length > 0) {
    table.emit({ type: "track-test-called", name: track.name, dice: threat.pool, mastered: threat.mastered });
    ask(table, asked, { kind: "track", trackId: track.id, threat });
  }
  for (const character of facing.filter((one) => !asked.includes(one))) {
    const call = track.secret ? undefined : openCall(table, character, track, threat.pool);
    if (call) markAnswered(table, call, [character]);
    rollTest(table, character, track, call?.threat ?? threat, call !== undefined || mayEditSheets(table));
    if (call) table.emit({ type: "call-answered" });
  }
}

/** Typing the test that was called answers the call, on the same day and in the same encounter. */
function openCall(table: Table, { id }: Character, track: OwnTrack, dice: number): Call | undefined {
  return table.records
    .promptsWaitingOn(id)
    .filter((prompt) => isKind(prompt, "track"))
    .filter(({ day, encounterId }) => day === table.day && encounterId === table.encounter?.id)
    .findLast(({ trackId, threat }) => trackId === track.id && threat.pool === dice);
}

/** Gives nothing once the track has been switched off, made secret or given to the party. */
export const trackCalled = ({ rules }: Table, { trackId }: Call): OwnTrack | undefined =>
  tracksIn(rules).find(({ id, party }) => id === trackId && !party);

export function answerTest(table: Table, character: Character, call: Call): void {
  const track = trackCalled(table, call) ?? refuseAsSettled();
  rollTest(table, character, track, call.threat, true);
}

/** The character's dice fall first, then a fresh roll of the threat's. */
function rollTest(table: Table, character: Character, track: OwnTrack, against: Attempt, mayFall: boolean): void {
  const { trait, ...swing } = testOf(track);
  const thrown = (track.secret ? throwUnseen : throwFor)(table, character, { trait });
  const threat = track.secret ? throwUnseen(table, undefined, against) : throwPlain(table, against);
  const { held, shift } = resisted({ own: thrown.successes, threat: threat.successes }, swing, mayFall);
  const change = shiftTo(table, track, character, readingOf(table.rules, track, character).value + shift);
  const who = whoIs(character);
  const locked = (held && !mayFall && change.from > 0 && swing.fall > 0) || undefined;
  table.emit(
    {
      type: "track-tested",
      who,
      name: track.name,
      thrown,
      threat,
      held,
      change: character.npc ? undefined : change,
      locked,
    },
    audienceOf(table, track),
  );
  if (character.npc) table.emit({ type: "track-changed", who, change }, GMS);
  enterStates(table, track, who, change, audienceOf(table, track, character));
}
