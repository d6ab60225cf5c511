/** Asking, and answering what waits. A prompt acts once, for the right person, whenever they come back to it. */
import type { Character } from "../rules/character.js";
import { refuse } from "../rules/refusal.js";
import type { PromptBase } from "../rules/shapes.js";
import { listed } from "../rules/words.js";
import { categoryOf, isOffer, type Prompt, type Prompts } from "../store/prompt.js";
import { ONLOOKER, seeCharacter } from "./audience.js";
import { nameOf } from "./lines.js";
import { promptName } from "./passages.js";
import { controls, plays, requireGm } from "./rights.js";
import { requireRoomToAsk } from "./room.js";
import { newId, Stale, type Table } from "./table.js";

export { questionKinds } from "../store/prompt.js";

/** What a prompt's button carries. */
export interface PromptRef {
  prompt: string;
  revision: number;
}

type Details<One> = One extends unknown ? Omit<One, keyof PromptBase> : never;

export const refOf = ({ id, revision }: Prompt): PromptRef => ({ prompt: id, revision });

export function isKind<Kind extends keyof Prompts>(prompt: Prompt, ...kinds: Kind[]): prompt is Prompts[Kind] {
  return kinds.some((kind) => kind === prompt.kind);
}

/** Stores a prompt. The reply puts every new one to those it waits on. Once dice have fallen, check `hasRoomToAsk` first. */
export function ask(table: Table, characters: Character[], details: Details<Prompt>): void {
  requireRoomToAsk(table, details.kind);
  table.records.prompts.put({
    id: newId(),
    revision: 0,
    encounterId: table.encounter?.id,
    day: table.day,
    waitingOn: characters.map(({ id }) => id),
    ...details,
  });
}

export function refuseAsSettled(): never {
  throw new Stale("That has already been settled or has ended, so this changed nothing.");
}

/** The table at which a prompt was asked. A private encounter keeps its secrets even once it has ended. */
export function tableOf(table: Table, { encounterId }: Prompt): Table {
  const encounter = encounterId === undefined ? undefined : table.records.encounters.get(encounterId);
  return encounter && (encounter.private || !encounter.ended) ? table.in(encounter) : table;
}

/** The prompt of a button, and the table at which to answer it. */
export function findPrompt<Kind extends keyof Prompts>(
  here: Table,
  ref: PromptRef,
  ...kinds: Kind[]
): { table: Table; prompt: Prompts[Kind] } {
  const prompt = here.records.prompts.get(ref.prompt);
  if (!prompt || prompt.revision !== ref.revision || !isKind(prompt, ...kinds)) return refuseAsSettled();
  return { table: tableOf(here, prompt), prompt };
}

export function awaited(table: Table, prompt: Prompt): Character[] {
  return prompt.waitingOn.flatMap((id) => table.records.characters.get(id) ?? []);
}

const namesOf = (waiting: Character[]): string => listed(waiting.map((one) => nameOf(seeCharacter(one, ONLOOKER))));

/** The one character that a prompt waits on, if the member may answer for it. */
export function answerer(table: Table, prompt: Prompt): Character {
  const [character = refuseAsSettled()] = awaited(table, prompt);
  if (controls(table, character)) return character;
  return refuse(`That is waiting on ${namesOf([character])}, not on you. Only their player or a GM can answer it.`);
}

/** Those in a call that this click rolls for: the member's own, or for a GM who asks, all the rest. */
export function answerers(table: Table, prompt: Prompt, forTheRest: boolean): Character[] {
  const waiting = awaited(table, prompt);
  if (waiting.length === 0) refuseAsSettled();
  if (forTheRest) requireGm(table, "roll for the rest");
  const own = waiting.filter((character) => plays(table, character));
  if (forTheRest || (own.length === 0 && table.isGm && waiting.length === 1)) return waiting;
  if (own.length > 0) return own;
  if (table.isGm) refuse("None of your own characters is called. Use “Roll for the rest”.");
  return refuse(`You have nothing left to roll here. That is waiting on ${namesOf(waiting)}, not on you.`);
}

export function markAnswered(table: Table, prompt: Prompt, characters: Pick<Character, "id">[]): void {
  prompt.waitingOn = prompt.waitingOn.filter((id) => !characters.some((character) => character.id === id));
  if (prompt.waitingOn.length === 0) table.records.prompts.remove(prompt.id);
}

/** Offers end with the turn or the round. */
export function endOffers(table: Table, encounterId: string): void {
  for (const prompt of table.records.promptsIn(encounterId))
    if (isOffer(prompt)) table.records.prompts.remove(prompt.id);
}

/** A prompt never expires, so this is how a GM clears those that nobody will answer. */
export function withdrawOldest(table: Table, { kind, count }: { kind: string; count?: number | undefined }): void {
  requireGm(table, "withdraw what is waiting");
  const oldest = table.records
    .questions()
    .filter((prompt) => categoryOf(prompt) === kind)
    .slice(0, count);
  if (oldest.length === 0) refuse(`No ${promptName(table.game, kind)} is waiting.`);
  for (const { id } of oldest) table.records.prompts.remove(id);
  table.emit({ type: "prompts-withdrawn", kind, count: oldest.length });
}

/** Nothing can wait on, or come from, someone who is gone. */
export function dropPromptsOf(table: Table, character: Pick<Character, "id">): void {
  for (const prompt of table.records.promptsHolding(JSON.stringify(character.id))) {
    if (prompt.waitingOn.includes(character.id)) markAnswered(table, prompt, [character]);
    else table.records.prompts.remove(prompt.id);
  }
}

export function removeCharacter(table: Table, character: Character): void {
  dropPromptsOf(table, character);
  table.records.characters.remove(character.id);
}
