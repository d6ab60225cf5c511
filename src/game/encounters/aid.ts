/** The Bond's aid: one action an encounter, whatever the turn order. */
import type { Character } from "../../rules/character.js";
import { type Encounter, placeOf } from "../../rules/encounter.js";
import { refuse } from "../../rules/refusal.js";
import { requireModule } from "../../rules/settings.js";
import { actor } from "../cast.js";
import { bondName } from "../sheet.js";
import { say, strong } from "../story.js";
import { requireAble } from "../strikes.js";
import type { Table } from "../table.js";
import { involve } from "./joining.js";

/** Spends the aid, and leaves one extra action open until the round ends. */
export function aidBond(
  table: Table,
  encounter: Encounter,
  { note, as }: { note?: string | undefined; as?: string | undefined },
): Character {
  requireModule(table.rules, "bonds");
  const character = actor(table, as);
  const name = bondName(table, character.bond) ?? refuse(`${character.name} has no Bond. /bond set makes one.`);
  requireAble(table, character);
  involve(table, encounter, character);
  const place = placeOf(encounter, character.id);
  if (place?.aid !== "unspent") refuse(`${character.name} has already aided their Bond in this encounter.`);
  place.aid = "open";
  const bond = table.records.characters.get(character.bond?.id ?? "") ?? strong(name);
  const action =
    encounter.combat === "rounds"
      ? "may declare one extra action this round"
      : "may take one action now, out of turn: an attack, /heal or /roll";
  table.tell(say`${character} rushes to aid their Bond, ${bond}, and ${action}.`, { topic: "heal", note });
  return character;
}
