import { solo } from "../rules/support.js";
import { table } from "../support/table.js";

export const MUSE = "/campaign preset name:muse";

/** Ann under MUSE, with a Key Trait and nothing else that a Path would give. */
export async function keyed(trait: string, ...lines: string[]) {
  const source = await solo();
  const file = JSON.parse(source.saved(await source.setUp("/character export")).text);
  file.character.keyTraits = [trait];
  const at = await table(MUSE);
  await at.setUp(`/character import file:${at.write("ann.json", JSON.stringify(file))}`, ...lines);
  return at;
}

/** `:dice` for pools of these sizes with these successes. None is a 1 or a 6. */
export const faces = (...pools: [dice: number, successes: number][]) =>
  `:dice ${pools.flatMap(([dice, wins]) => Array.from({ length: dice }, (_, at) => (at < wins ? 5 : 2))).join(" ")}`;
