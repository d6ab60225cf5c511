/** Coming to a Bond's aid brings a character into the encounter. */
import { type Acting, ensureActor } from "../../../engine/actors.js";
import type { Character } from "../../../model/character.js";
import { requireOn } from "../../../rules/ruleset.js";
import { openAid, requireAid } from "../../bonds/play.js";
import { requireAble } from "../strikes.js";
import type { Fight } from "./finding.js";
import { involve } from "./joining.js";

export function aidBond(fight: Fight, { note, as }: Acting & { note?: string | undefined }): Character {
  requireOn(fight.rules, "bonds");
  const character = ensureActor(fight, as);
  const bond = requireAid(fight, character);
  requireAble(fight, character);
  involve(fight, character);
  openAid(fight, character, bond, note);
  return character;
}
