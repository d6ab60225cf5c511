/** What replacing a campaign's tables changes, in them and in its characters. */
import type { Character } from "./character.js";
import { MARKS } from "./health.js";
import { injuryOf } from "./injuries.js";
import { exactly, type Named } from "./names.js";
import { type Tables, tracks } from "./tables.js";
import { listed } from "./words.js";

function listsOf({ conditions, ...lists }: Tables): Map<string, Named[]> {
  const tiers = tracks.flatMap((track) =>
    conditions[track].map((list, at): [string, Named[]] => [`${track} conditions ${at + 1}`, list]),
  );
  const { intensities, fearStates, locations, injuries, tribulations } = lists;
  return new Map([
    ...Object.entries({ intensities, "fear states": fearStates, locations, injuries, tribulations }),
    ...tiers,
  ]);
}

/** The same data gives the same text, whatever the order of its keys. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, inner: unknown) =>
    inner && typeof inner === "object" && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => a.localeCompare(b)))
      : inner,
  );

/** A sentence for each table that differs. */
export function differences(before: Tables, after: Tables): string[] {
  const olds = listsOf(before);
  return [...listsOf(after)].flatMap(([title, list]) => {
    const old = olds.get(title) ?? [];
    if (canonical(old) === canonical(list)) return [];
    const kinds = {
      adds: list.filter(({ name }) => !exactly(name, old)),
      changes: list.filter(
        (entry) => exactly(entry.name, old) && canonical(exactly(entry.name, old)) !== canonical(entry),
      ),
      removes: old.filter(({ name }) => !exactly(name, list)),
    };
    const said = Object.entries(kinds).flatMap(([verb, entries]) =>
      entries.length > 0
        ? [
            `${verb} ${listed(
              entries.map(({ name }) => name),
              "and",
              25,
            )}`,
          ]
        : [],
    );
    return [`In ${title}: ${said.join("; ") || "a new order"}.`];
  });
}

/** What a character suffers from follows a changed entry, keeps its time left, and stays as it was if the entry goes. */
export function refresh(character: Character, before: Tables, after: Tables): void {
  character.injuries = character.injuries.map((injury) => {
    const kind = exactly(injury.name, after.injuries);
    if (!kind) return injury;
    const fresh = injuryOf(kind, injury.location, injury.days, after);
    return { ...fresh, tribulation: injury.tribulation && (fresh.tribulation ?? injury.tribulation) };
  });
  character.conditions = character.conditions.map((condition) => {
    const entry = exactly(condition.name, after.conditions[condition.on][MARKS.indexOf(condition.mark)] ?? []);
    return entry ? { ...entry, on: condition.on, mark: condition.mark } : condition;
  });
  character.effects = character.effects.map((effect) => {
    const entry = exactly(effect.name, after.tribulations);
    const typed = canonical(effect.modifiers) !== canonical(exactly(effect.name, before.tribulations)?.modifiers);
    return entry
      ? { ...entry, ...(typed && { modifiers: effect.modifiers }), rounds: effect.rounds, days: effect.days }
      : effect;
  });
}
