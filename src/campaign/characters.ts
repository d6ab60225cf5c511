/** A player's characters: making them, choosing among them, and letting them go. */
import { requireNoDiceInTheAir } from "../combat/encounter/joining.js";
import { type Acting, ensureActor, findActor } from "../engine/actors.js";
import { activate, enrol, makeStarter, requireFreeName } from "../engine/enrolment.js";
import { findEvenRetired } from "../engine/lookup.js";
import { dropPromptsOf, refuseAsSettled, removeCharacter } from "../engine/prompts.js";
import { mayEditSheets, plays, requireGm, requireOwner } from "../engine/rights.js";
import { newId, type Table } from "../engine/table.js";
import { type Character, hasPlayer, newCharacter, type PlayerCharacter } from "../rules/character.js";
import { turnOf } from "../rules/encounter.js";
import { whoIs } from "../rules/facts.js";
import { refuse } from "../rules/refusal.js";
import { highestScore, parseScores } from "../rules/scores.js";

/** A player's character that the member may dispose of. */
export function requireOwn(table: Table, character: Character): PlayerCharacter {
  requireOwner(table, character);
  return hasPlayer(character) ? character : refuse(`${character.name} is an NPC. Use the /npc commands for it.`);
}

const ensureOwn = (table: Table, typed: string | undefined): PlayerCharacter =>
  requireOwn(table, typed === undefined ? ensureActor(table, undefined) : findEvenRetired(table, typed));

/** Takes over an unedited starter sheet, so that whatever has happened to it stays. */
export function createCharacter(
  table: Table,
  options: { name: string; scores?: string | undefined; player?: string | undefined },
): void {
  const { name, player: playerId = table.member.id } = options;
  const { sheet } = table.rules;
  if (playerId !== table.member.id) requireGm(table, "make a character for someone else");
  if (options.scores !== undefined && !mayEditSheets(table))
    refuse("Sheets are locked in this campaign, so only a GM can set scores. Leave out scores, and ask a GM.");
  const scores = parseScores(options.scores ?? "", sheet, highestScore(sheet, false));
  const starter = table.records
    .charactersOf(playerId)
    .filter(hasPlayer)
    .find((one) => one.starter && !one.retired);
  const character = starter ?? { ...newCharacter({ id: newId(), name }), playerId };
  requireFreeName(table, name, character);
  Object.assign(character, { name, starter: false, outsideParty: undefined });
  character.scores[sheet.id] = scores;
  if (starter) activate(table, character);
  else enrol(table, character);
  table.emit({ type: "character-created", who: whoIs(character), scores, tookOverStarter: starter !== undefined });
}

/** For a GM who wants a character of their own after all. */
export function makeOwnCharacter(table: Table): void {
  if (findActor(table, undefined)) refuseAsSettled();
  makeStarter(table, false);
}

export function switchCharacter(table: Table, { name }: { name: string }): void {
  const character = ensureOwn(table, name);
  const returned = character.retired;
  activate(table, character);
  table.emit({ type: "character-switched", who: whoIs(character), returned });
}

export function renameCharacter(table: Table, { name, as }: Acting & { name: string }): void {
  const character = ensureOwn(table, as);
  requireFreeName(table, name, character);
  const former = whoIs(character);
  Object.assign(character, { name, starter: false, outsideParty: undefined });
  table.emit({ type: "character-renamed", former, who: whoIs(character) });
}

/** With nothing said, it switches between away and back. */
export function markAway(table: Table, { away, as }: Acting & { away?: boolean | undefined }): Character {
  const character = ensureOwn(table, as);
  character.away = away ?? !character.away;
  table.emit({ type: "character-away", who: whoIs(character), away: character.away });
  for (const encounter of table.records.runningEncounters())
    if (turnOf(encounter).includes(character.id)) table.handOver(encounter);
  return character;
}

/** With no member, it ends the loan. */
export function lendCharacter(table: Table, { member, as }: Acting & { member?: string | undefined }): void {
  const character = ensureOwn(table, as);
  if (member === undefined && character.lentTo === undefined)
    refuse(`${character.name} is not lent to anyone. Name a member to lend to.`);
  const id = member === character.playerId ? undefined : member;
  character.lentTo = id;
  table.emit({
    type: "character-lent",
    who: whoIs(character),
    to: id === undefined ? undefined : { is: "member", id },
  });
}

export function retireCharacter(table: Table, { name }: { name?: string | undefined }): void {
  const character = ensureOwn(table, name);
  if (character.retired) refuse(`${character.name} has already retired.`);
  requireNoDiceInTheAir(table, character);
  character.retired = true;
  dropPromptsOf(table, character);
  table.emit({ type: "character-retired", who: whoIs(character) });
}

export function deleteCharacter(table: Table, { name }: { name: string }): void {
  const character = ensureOwn(table, name);
  requireNoDiceInTheAir(table, character);
  table.emit({ type: "character-deleted", who: whoIs(character) });
  removeCharacter(table, character);
}

export interface ListedCharacter
  extends Pick<Character, "name" | "level" | "playerId" | "lentTo" | "away" | "retired"> {
  active: boolean;
}

/** The member's own characters and those lent to them. A GM sees everyone's. */
export function listCharacters(table: Table): ListedCharacter[] {
  const { records } = table;
  const shown = records.cast().filter((one) => table.isGm || plays(table, one));
  return shown
    .flatMap(({ id }) => records.characters.get(id) ?? [])
    .filter(hasPlayer)
    .map((character) => ({ ...character, active: records.activeCharacter(character.playerId) === character }));
}
