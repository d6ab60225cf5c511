import { type Acting, ensureActor } from "../../../engine/actors.js";
import { type Character, whoIs } from "../../../model/character.js";
import { refuse } from "../../../rules/refusal.js";
import { requireOn } from "../../../rules/ruleset.js";
import { bondOf } from "../../bonds/play.js";
import { hasAided, setAid } from "../../bonds/rule.js";
import { requireAble } from "../hindrances.js";
import type { Fight } from "./finding.js";
import { involve } from "./joining.js";

/** Brings the character into the encounter, spends the aid, and leaves one extra action open until the round ends. */
export function aidBond(fight: Fight, { note, as }: Acting & { note?: string | undefined }): Character {
  const { encounter } = fight;
  requireOn(fight.rules, "bonds");
  const character = ensureActor(fight, as);
  const bond = bondOf(fight, character) ?? refuse(`${character.name} has no Bond. /bond set makes one.`);
  if (hasAided(encounter, character)) refuse(`${character.name} has already aided their Bond in this encounter.`);
  requireAble(fight, character);
  involve(fight, character);
  setAid(encounter, character.id, "open");
  fight.emit({ type: "bond-aided", who: whoIs(character), bond, combat: encounter.combat, note });
  return character;
}
