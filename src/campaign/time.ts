/** In-game days, and rest. */
import { ALL } from "../engine/enrolment.js";
import { emitLeftOut, findMany } from "../engine/lookup.js";
import { requireGm } from "../engine/rights.js";
import type { Table } from "../engine/table.js";
import { changeFear } from "../mechanics/fear/index.js";
import { whoIs } from "../rules/facts.js";
import { damageTracksOf, healDamage } from "../rules/health.js";
import { requireOn } from "../rules/settings.js";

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
  fear?: number | undefined;
}

/** A rest heals each track, and leaves Fear alone unless the GM lowers it. */
export function callRest(table: Table, { target = ALL, days = 0, heal = REST_HEALS, fear = 0 }: RestOptions): void {
  requireGm(table, "call a rest");
  const { rules } = table;
  if (fear > 0) requireOn(rules, "fear");
  const resting = findMany(table, target);
  if (days > 0) passTime(table, { days });
  for (const character of resting) {
    const inPlay = damageTracksOf(character, rules);
    const healings = (inPlay.length > 0 ? inPlay : [undefined])
      .map((track) => healDamage(character, heal, track, rules))
      .filter(({ change }) => !change || change.from !== change.to);
    table.emit({ type: "rested", who: whoIs(character), healings }, table.audienceAbout(character));
    if (fear > 0 && character.fear > 0) changeFear(table, character, character.fear - fear);
    for (const mechanic of table.game.mechanics) mechanic.rest?.(table, character);
  }
  emitLeftOut(table, target);
}
