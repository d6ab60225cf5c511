/** In-game days, and rest. */
import { setFear } from "../rules/fear.js";
import { injuriesOf } from "../rules/injuries.js";
import { requireModule } from "../rules/settings.js";
import { passDays, REST_HEALS, rest } from "../rules/time.js";
import { counted, listed } from "../rules/words.js";
import { findMany, tellLeftOut } from "./cast.js";
import { ALL } from "./enrolment.js";
import { healingLines } from "./harm.js";
import { requireGm } from "./rights.js";
import { change, say, series } from "./story.js";
import type { Table } from "./table.js";

/** Days pass for the whole campaign: the away and the retired too. */
export function passTime(table: Table, { days }: { days: number }): void {
  requireGm(table, "move time on");
  const from = table.campaign.day;
  table.changeCampaign({ day: from + days });
  const passed = `${counted(days, "day")} ${days === 1 ? "passes" : "pass"}`;
  table.tell(say`${passed}: ${change({ name: "Day", from, to: from + days })}.`, { topic: "time" });
  for (const character of table.records.afflictedCharacters()) {
    const ended = passDays(character, days, table.rules);
    const readers = character.npc && [];
    if (ended.length > 0) table.tell(say`${character} recovers from ${listed(ended)}.`, { topic: "heal", readers });
    const left = injuriesOf(character, table.rules).map((one) => `${one.name} for ${counted(one.days, "day")}`);
    if (left.length > 0 && !character.retired)
      table.tell(say`${character} still has ${listed(left)}.`, { topic: "injury", readers });
  }
}

interface RestOptions {
  target?: string | undefined;
  days?: number | undefined;
  heal?: number | undefined;
  fear?: number | undefined;
}

export function callRest(table: Table, { target = ALL, days = 0, heal = REST_HEALS, fear = 0 }: RestOptions): void {
  requireGm(table, "call a rest");
  if (fear > 0) requireModule(table.rules, "fear");
  const resting = findMany(table, target);
  if (days > 0) passTime(table, { days });
  for (const character of resting) {
    const { healings, restored } = rest(character, heal, table.rules);
    const calmed = fear > 0 && character.fear > 0 && setFear(character, character.fear - fear, table.rules);
    const results = [
      ...healings.filter(({ change: healed }) => !healed || healed.from !== healed.to).flatMap(healingLines),
      ...(calmed && !character.npc ? [say`${change(calmed)} (${calmed.state.name})`] : []),
      ...(restored.length > 0 ? [say`${listed(restored)} no longer Overexerted`] : []),
    ];
    table.announce(say`${character} rests${results.length > 0 && say`: ${series(results, ", ")}`}.`, { topic: "heal" });
  }
  tellLeftOut(table, resting, target);
}
