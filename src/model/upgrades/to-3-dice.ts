/** Format 2 knew a rule by its lowest success and whether 6s exploded. */
import { type Json, objectsIn, take } from "./json.js";

export function describeDice({ entry, prompts }: Json): void {
  for (const prompt of objectsIn(prompts)) for (const old of objectsIn(prompt.rule)) prompt.rule = takeRule(old);
  describeRolls(entry);
}

function describeRolls(value: unknown): void {
  for (const json of objectsIn(value)) {
    if ("successOn" in json) json.rule = takeRule(json);
    else Object.values(json).forEach(describeRolls);
  }
}

function takeRule(old: Json): Json {
  const lowest = Number(take(old, "successOn"));
  const worth = [1, 2, 3, 4, 5, 6].map((face) => Number(face >= lowest));
  return take(old, "explodes") ? { worth, explodes: [6] } : { worth };
}
