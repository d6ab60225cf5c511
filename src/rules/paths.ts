/** What a Path means to the rest of the rules. */

import type { Ability } from "../model/abilities.js";
import type { Character } from "../model/character.js";
import { limits } from "../model/limits.js";
import { sameName } from "../model/names.js";
import type { Path } from "../model/paths.js";
import type { Ruleset } from "./ruleset.js";

export const LAST_LEVEL = 40;

/** The kinds of ability that a Path's levels give. */
export const kinds = ["Talent", "Power"] as const;

export type Kind = (typeof kinds)[number];

export const MOST_OF_KIND: Record<Kind, number> = { Talent: limits.talents, Power: limits.powers };

/** With `paths` off a Path is kept, and has no say in Life Points, levels or Actions. */
export const pathOf = ({ path }: Character, { paths }: Ruleset): Path | undefined =>
  paths === "on" ? path : undefined;

export const abilitiesOfKind = ({ abilities }: Character, kind: Kind): Ability[] =>
  abilities.filter((one) => sameName(one.kind ?? "", kind));

export const roomFor = (character: Character, kind: Kind): number =>
  Math.max(0, MOST_OF_KIND[kind] - abilitiesOfKind(character, kind).length);

/** Every tenth level of a Path gives an Action. */
export const extraActions = (character: Character, rules: Ruleset): number =>
  pathOf(character, rules) ? Math.floor(Math.min(character.level, LAST_LEVEL) / 10) : 0;
