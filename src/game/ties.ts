/** The Bond and the Nemesis. A character has one of each at a time. */
import type { Character } from "../rules/character.js";
import { exactly, match } from "../rules/names.js";
import { refuse } from "../rules/refusal.js";
import { requireModule } from "../rules/settings.js";
import { actor, findOne, npcsInPlay, requireCharacter } from "./cast.js";
import { say, strong } from "./story.js";
import type { Table } from "./table.js";

interface Which {
  as?: string | undefined;
}

function holder(table: Table, module: "bonds" | "nemeses", as: string | undefined): Character {
  requireModule(table.rules, module);
  const character = actor(table, as);
  character.starter = false;
  return character;
}

/** Only those whom the whole table can see are looked up. Anyone else is just a name, as a bond may be. */
function findBond(table: Table, typed: string): Character | undefined {
  if (typed.startsWith("<@")) return findOne(table, typed);
  const npcs = npcsInPlay(table, false);
  const known = [...table.records.cast().filter(({ retired }) => !retired), ...npcs];
  const isFamily = npcs.some(({ npc }) => npc?.copyOf && exactly(typed, [npc.copyOf]));
  const found = exactly(typed, known) ?? (isFamily ? undefined : match(typed, known, "start"));
  return found && requireCharacter(table, found.id);
}

export function setBond(table: Table, { name, as }: Which & { name: string }): void {
  const character = holder(table, "bonds", as);
  const other = findBond(table, name);
  if (other === character) refuse(`${character.name} needs a Bond with someone else.`);
  character.bond = { name: other?.name ?? name, id: other?.playerId && other.id };
  table.announce(
    say`${character} has a Bond with ${other ?? strong(name)}, and may aid them once an encounter with /bond aid.`,
  );
}

export function clearBond(table: Table, { as }: Which): void {
  const character = holder(table, "bonds", as);
  if (!character.bond) refuse(`${character.name} has no Bond.`);
  character.bond = undefined;
  table.announce(say`${character} no longer has a Bond.`);
}

/** The mark is kept as typed, because it may be a type of enemy that nobody has met yet. */
export function setNemesis(table: Table, { name, as }: Which & { name: string }): void {
  const character = holder(table, "nemeses", as);
  character.nemesis = name.startsWith("<@") ? findOne(table, name).name : name;
  table.announce(say`${character} marks ${strong(character.nemesis)} as Nemesis: +2 dice on all rolls against it.`);
}

export function clearNemesis(table: Table, { as }: Which): void {
  const character = holder(table, "nemeses", as);
  if (character.nemesis === undefined) refuse(`${character.name} has no Nemesis.`);
  character.nemesis = undefined;
  table.announce(say`${character} no longer has a Nemesis.`);
}
