/** A player's characters: making them, choosing among them, and letting them go. */
import { type Character, newCharacter } from "../rules/character.js";
import { refuse } from "../rules/refusal.js";
import { highestScore, parseScores, writeScores } from "../rules/scores.js";
import { actor, findEvenRetired } from "./cast.js";
import { activate, enrol, requireFreeName } from "./enrolment.js";
import { dropPromptsOf } from "./prompts.js";
import { mayEditSheets, plays, requireGm, requireOwner } from "./rights.js";
import { mention, say } from "./story.js";
import { newId, type Table } from "./table.js";

interface Which {
  as?: string | undefined;
}

/** A player's character that the member may dispose of: the one named, or their active one. */
export function ownCharacter(table: Table, typed: string | undefined): Character {
  const character = typed === undefined ? actor(table, undefined) : findEvenRetired(table, typed);
  requireOwner(table, character);
  return character.npc ? refuse(`${character.name} is an NPC. Use the /npc commands for it.`) : character;
}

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
  const starter = table.records.charactersOf(playerId).find((one) => one.starter && !one.retired);
  const character = starter ?? newCharacter({ id: newId(), name, playerId });
  requireFreeName(table, name, character);
  Object.assign(character, { name, starter: false });
  character.scores[sheet] = scores;
  if (starter) activate(table, character);
  else enrol(table, character);

  const given = writeScores(scores);
  const taken = starter && " This takes over the starter sheet.";
  table.tell(say`${character} joins the campaign, ${given ? `with ${given}` : "at starting scores"}.${taken}`);
  table.offers.push({ kind: "edit-sheet", characterId: character.id });
}

export function switchCharacter(table: Table, { name }: { name: string }): void {
  const character = ownCharacter(table, name);
  const returns = character.retired && " returns from retirement, and";
  activate(table, character);
  table.tell(say`${character}${returns} is now the active character of ${{ memberId: character.playerId ?? "" }}.`);
}

export function renameCharacter(table: Table, { name, as }: Which & { name: string }): void {
  const character = ownCharacter(table, as);
  requireFreeName(table, name, character);
  const former = mention(character);
  Object.assign(character, { name, starter: false });
  table.tell(say`${former} is now called ${character}.`);
}

/** With nothing said, it switches between away and back. */
export function markAway(table: Table, { away, as }: Which & { away?: boolean | undefined }): void {
  const character = ownCharacter(table, as);
  character.away = away ?? !character.away;
  for (const encounter of table.records.runningEncounters())
    if (encounter.turn.includes(character.id)) table.handovers.add(encounter);
  table.tell(
    character.away
      ? say`${character} is away, and left out of “everyone”. /character away again marks the return.`
      : say`${character} is back.`,
  );
}

/** With no member, it ends the loan. */
export function lendCharacter(table: Table, { member, as }: Which & { member?: string | undefined }): void {
  const character = ownCharacter(table, as);
  if (member === undefined && character.lentTo === undefined)
    refuse(`${character.name} is not lent to anyone. Name a member to lend to.`);
  character.lentTo = member === character.playerId ? undefined : member;
  const { lentTo } = character;
  table.tell(
    lentTo
      ? say`${character} is lent to ${{ memberId: lentTo }}, who can act for them with the “as” option.`
      : say`${character} is no longer lent.`,
  );
}

export function retireCharacter(table: Table, { name }: { name?: string | undefined }): void {
  const character = ownCharacter(table, name);
  if (character.retired) refuse(`${character.name} has already retired.`);
  requireNoDiceInTheAir(table, character);
  character.retired = true;
  dropPromptsOf(table, character);
  table.tell(say`${character} retires. The sheet is kept, and /character switch brings them back.`);
}

export function deleteCharacter(table: Table, { name }: { name: string }): void {
  const character = ownCharacter(table, name);
  requireNoDiceInTheAir(table, character);
  removeCharacter(table, character);
  table.tell(say`${character} is deleted. If that was a mistake, use /undo.`);
}

/** Leaving drops what was rolled by or against a character, so coming back would be a free re-roll. */
export function requireNoDiceInTheAir({ isGm, records }: Table, { id, name }: Character): void {
  if (isGm) return;
  const actions = records.runningEncounters().flatMap((encounter) => encounter.actions);
  const rolled = actions.some(
    ({ actorId, targetId, successes }) => successes !== undefined && [actorId, targetId].includes(id),
  );
  if (rolled || records.promptsWaitingOn(id).some(({ kind }) => kind === "defence"))
    refuse(`Dice have fallen for or against ${name}. Wait until that is settled, or ask a GM.`);
}

export function removeCharacter(table: Table, character: Character): void {
  dropPromptsOf(table, character);
  table.records.characters.remove(character.id);
}

export interface Listed extends Pick<Character, "name" | "level" | "playerId" | "lentTo" | "away" | "retired"> {
  active: boolean;
}

/** The member's own characters and those lent to them. A GM sees everyone's. */
export function listCharacters(table: Table): Listed[] {
  const { records } = table;
  const shown = records.cast().filter((one) => table.isGm || plays(table, one));
  return shown
    .flatMap(({ id }) => records.characters.get(id) ?? [])
    .map((character) => {
      const { name, level, playerId, lentTo, away, retired } = character;
      return {
        name,
        level,
        playerId,
        lentTo,
        away,
        retired,
        active: records.activeCharacter(playerId ?? "") === character,
      };
    });
}
