/** In-game days, and rest. */

import { moveBy } from "../engine/effects.js";
import { ALL } from "../engine/enrolment.js";
import { emitLeftOut, findMany } from "../engine/lookup.js";
import { requireGm } from "../engine/rights.js";
import type { Table } from "../engine/table.js";
import type { OwnTrack } from "../mechanics/tracks/stored.js";
import { whoIs } from "../rules/facts.js";
import { damageTracksOf, healDamage } from "../rules/health.js";
import { readingOf } from "../rules/tracks.js";

const REST_HEALS = 4;

/** Days pass for the whole campaign: the away and the retired too. */
export function passTime(table: Table, { days }: { days: number }): void {
  requireGm(table, "move time on");
  const from = table.day;
  table.records.section("calendar").day += days;
  table.emit({ type: "days-passed", day: { name: "Day", from, to: from + days } });
  for (const mechanic of table.game.mechanics) mechanic.daysPass?.(table, days);
}

interface RestOptions {
  target?: string | undefined;
  days?: number | undefined;
  heal?: number | undefined;
}

/** A rest heals each type of damage. The GM may have it lower a track too. */
export function callRest(
  table: Table,
  { target = ALL, days = 0, heal = REST_HEALS }: RestOptions,
  eased?: { track: OwnTrack; by: number },
): void {
  requireGm(table, "call a rest");
  const { rules } = table;

  const resting = findMany(table, target);
  if (days > 0) passTime(table, { days });
  for (const character of resting) {
    const inPlay = damageTracksOf(character, rules);
    const healings = (inPlay.length > 0 ? inPlay : [undefined])
      .map((track) => healDamage(character, heal, track, rules))
      .filter(({ change }) => !change || change.from !== change.to);
    table.emit({ type: "rested", who: whoIs(character), healings }, table.audienceAbout(character));
    if (eased && readingOf(rules, eased.track, character).value > 0) moveBy(table, eased.track, character, -eased.by);
    for (const mechanic of table.game.mechanics) mechanic.rest?.(table, character);
  }
  emitLeftOut(table, target);
}
