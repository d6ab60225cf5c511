/** Whom a member could bring into an encounter, take out of it, reveal or send to a Bond's aid. */

import { castInPlay, requireCharacter } from "../../../engine/lookup.js";
import { mayActFor } from "../../../engine/rights.js";
import type { Character } from "../../../model/character.js";
import { placeOf } from "../../../model/encounter.js";
import { isDown } from "../../../rules/health.js";
import { hasAided } from "../../bonds/rule.js";
import { presentIn } from "./combatants.js";
import type { Fight } from "./finding.js";

const controlled = (fight: Fight): Character[] =>
  castInPlay(fight).flatMap((one) => (mayActFor(fight, one) ? requireCharacter(fight, one.id) : []));

export const outsideOf = (fight: Fight): Character[] =>
  controlled(fight).filter(({ id }) => !placeOf(fight.encounter, id));

export const removableIn = (fight: Fight): Character[] => presentIn(fight).filter((one) => mayActFor(fight, one));

export const hiddenIn = (fight: Fight): Character[] => removableIn(fight).filter(({ npc }) => npc?.hidden);

export function aidersIn(fight: Fight): Character[] {
  const all = fight.rules.bonds === "on" ? new Set([...controlled(fight), ...removableIn(fight)]) : [];
  return [...all].filter((one) => one.bond && !hasAided(fight.encounter, one) && !isDown(one, fight.rules));
}
