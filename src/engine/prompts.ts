/** Asking, and answering what waits. A prompt acts once, for the right person, whenever they come back to it. */
import type { Character } from "../model/character.js";
import { categoryOf, charactersIn, isOffer, type Prompt, type Prompts } from "../model/prompts.js";
import type { PromptBase } from "../model/shapes.js";
import { refuse } from "../rules/refusal.js";
import { listed } from "../rules/words.js";
import { ONLOOKER, seeCharacter } from "./audience.js";
import { type Context, newId, Stale } from "./context.js";
import { requireRoomToAsk } from "./limits.js";
import { nameOf } from "./lines.js";
import { promptName } from "./passages.js";
import { mayActFor, plays, requireGm } from "./rights.js";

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

export function newPrompt<One extends Details<Prompt>>(
  ctx: Context,
  characters: Character[],
  details: One,
): PromptBase & One {
  const waitingOn = characters.map(({ id }) => id);
  return { id: newId(), revision: 0, encounterId: ctx.encounter?.id, day: ctx.day, waitingOn, ...details };
}

/** Stores a prompt. The reply puts every new one to those it waits on. Once dice have fallen, check `hasRoomToAsk` first. */
export function keepAsking(ctx: Context, prompt: Prompt): void {
  requireRoomToAsk(ctx, prompt.kind);
  ctx.records.prompts.put(prompt);
}

export function ask(ctx: Context, characters: Character[], details: Details<Prompt>): void {
  keepAsking(ctx, newPrompt(ctx, characters, details));
}

export function refuseAsSettled(): never {
  throw new Stale("That has already been settled or has ended, so this changed nothing.");
}

/** The context in which a prompt was asked. A private encounter keeps its secrets even once it has ended. */
export function contextOf(ctx: Context, { encounterId }: Prompt): Context {
  const encounter = encounterId === undefined ? undefined : ctx.records.encounters.get(encounterId);
  return encounter && (encounter.private || !encounter.ended) ? ctx.in(encounter) : ctx;
}

/** The prompt of a button, and the context in which to answer it. */
export function findPrompt<Kind extends keyof Prompts>(
  here: Context,
  ref: PromptRef,
  ...kinds: Kind[]
): { ctx: Context; prompt: Prompts[Kind] } {
  const prompt = here.records.prompts.get(ref.prompt);
  if (!prompt || prompt.revision !== ref.revision || !isKind(prompt, ...kinds)) return refuseAsSettled();
  return { ctx: contextOf(here, prompt), prompt };
}

export function awaited(ctx: Context, prompt: Prompt): Character[] {
  return ctx.records.characters.getAll(prompt.waitingOn);
}

const namesOf = (waiting: Character[]): string => listed(waiting.map((one) => nameOf(seeCharacter(one, ONLOOKER))));

/** The one character that a prompt waits on, if the member may answer for it. */
export function answerer(ctx: Context, prompt: Prompt): Character {
  const [character = refuseAsSettled()] = awaited(ctx, prompt);
  if (mayActFor(ctx, character)) return character;
  return refuse(`That is waiting on ${namesOf([character])}, not on you. Only their player or a GM can answer it.`);
}

/** Those in a call that this click rolls for: the member's own, or for a GM who asks, all the rest. */
export function answerers(ctx: Context, prompt: Prompt, forTheRest: boolean): Character[] {
  const waiting = awaited(ctx, prompt);
  if (waiting.length === 0) refuseAsSettled();
  if (forTheRest) requireGm(ctx, "roll for the rest");
  const own = waiting.filter((character) => plays(ctx, character));
  if (forTheRest || (own.length === 0 && ctx.isGm && waiting.length === 1)) return waiting;
  if (own.length > 0) return own;
  if (ctx.isGm) refuse("None of your own characters is called. “Who is left” has “Roll for the rest”.");
  return refuse(`You have nothing left to roll here. That is waiting on ${namesOf(waiting)}, not on you.`);
}

export function markAnswered(ctx: Context, prompt: Prompt, characters: Pick<Character, "id">[]): void {
  prompt.waitingOn = prompt.waitingOn.filter((id) => !characters.some((character) => character.id === id));
  if (prompt.waitingOn.length === 0) ctx.records.prompts.remove(prompt.id);
}

const hasForfeit = (prompt: Prompt): boolean => "forfeit" in prompt && prompt.forfeit !== undefined;

/** Whether what the roll just made would bring on a failure is waiting on an offer to push it. */
export const isForfeitHeld = ({ records, transaction }: Context, { id }: Character): boolean =>
  records
    .promptsOfKind("overexert", id)
    .some((prompt) => isKind(prompt, "overexert") && prompt.entry === transaction.entry && hasForfeit(prompt));

/** Offers end with the turn or the round, but not one whose forfeit would be lost with it. */
export function endOffers(ctx: Context, encounterId: string): void {
  for (const prompt of ctx.records.promptsIn(encounterId))
    if (isOffer(prompt) && !hasForfeit(prompt)) ctx.records.prompts.remove(prompt.id);
}

/** A prompt never expires, so this is how a GM clears those that nobody will answer. */
export function withdrawOldest(ctx: Context, { kind, count }: { kind: string; count?: number | undefined }): void {
  requireGm(ctx, "withdraw what is waiting");
  const oldest = ctx.records
    .questions()
    .filter((prompt) => categoryOf(prompt) === kind)
    .slice(0, count);
  if (oldest.length === 0) refuse(`No ${promptName(ctx.game, kind)} is waiting.`);
  for (const { id } of oldest) ctx.records.prompts.remove(id);
  ctx.emit({ type: "prompts-withdrawn", kind, count: oldest.length });
}

/** Nothing can wait on, or come from, someone who is gone. */
export function dropPromptsOf(ctx: Context, character: Pick<Character, "id">): void {
  for (const prompt of ctx.records.prompts.holding(JSON.stringify(character.id))) {
    if (prompt.waitingOn.includes(character.id)) markAnswered(ctx, prompt, [character]);
    else if (charactersIn(prompt).includes(character.id)) ctx.records.prompts.remove(prompt.id);
  }
}

export function removeCharacter(ctx: Context, character: Character): void {
  dropPromptsOf(ctx, character);
  ctx.records.characters.remove(character.id);
}
