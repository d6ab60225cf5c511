/** A prompt as the table sees it: what it asks, whom it pings, and where. */
import type { Character } from "../rules/character.js";
import type { Who } from "../rules/facts.js";
import { refuse } from "../rules/refusal.js";
import { isOn, isSwitch } from "../rules/settings.js";
import { categoryOf, isOffer, type Prompt, type Prompts } from "../store/prompt.js";
import { requireControlled } from "./actors.js";
import { isIn, ONLOOKER, seeCharacter, type Viewer } from "./audience.js";
import { mechanicsOn, type Scene } from "./mechanic.js";
import type { PromptKind, Question, Questions } from "./passages.js";
import { awaited, tableOf } from "./prompts.js";
import { plays } from "./rights.js";
import type { Table } from "./table.js";

/** The latest are put first. Answering them brings up the rest. */
const MOST_REPEATED = 5;

export interface SeenPrompt extends Question {
  offer: boolean;
  pings: string[];
  /** Those it waits on who are not in its private encounter. A GM is pinged in their place. */
  outsiders: Who[];
  /** Absent for one that only the member may see. */
  channelId: string | undefined;
}

/** Whom to ping for a character: its borrower, or its player, or a GM for an NPC or someone who is away. */
export function memberToPing({ lentTo, away, playerId }: Character, gmId: string | undefined): string | undefined {
  return lentTo ?? (away ? gmId : (playerId ?? gmId));
}

/** Gives nothing while its mechanic is off. */
function promptKindOf<Kind extends keyof Prompts>(table: Scene, kind: Kind): PromptKind<Prompts[Kind]> | undefined {
  const found: Questions[Kind] | undefined = mechanicsOn(table).find(({ questions }) => questions?.[kind])?.questions?.[
    kind
  ];
  return found;
}

/** While its mechanic or its track is switched off, a prompt is kept out of sight. */
export function isInPlay(scene: Scene, prompt: Prompt): boolean {
  const category = categoryOf(prompt);
  return !!promptKindOf(scene, prompt.kind) && (!isSwitch(category) || isOn(scene.rules, category));
}

/** An offer on a secret roll would say that it failed. */
const isSecretOffer = (prompt: Prompt): boolean => isOffer(prompt) && "secret" in prompt && prompt.secret === true;

export function seePrompt(here: Table, prompt: Prompt): SeenPrompt | undefined {
  const table = tableOf(here, prompt);
  const waiting = awaited(table, prompt);
  const [character] = waiting;
  const seen = (characters: Character[]): Who[] => characters.map((one) => seeCharacter(one, ONLOOKER));
  const question = character && promptKindOf(table, prompt.kind)?.ask(table, prompt, { character, who: seen(waiting) });
  if (!question) return undefined;

  const { audience } = table;
  const gmId = table.encounter?.gmId ?? table.campaign.gms[0];
  const outsiders = waiting.filter((one) => {
    const id = memberToPing(one, gmId);
    return id !== gmId && !isIn(audience, { isGm: false, id });
  });
  const offer = isOffer(prompt);
  const pings = offer ? [] : waiting.flatMap((one) => (outsiders.includes(one) ? gmId : memberToPing(one, gmId)) ?? []);
  const secret = waiting.some(({ npc }) => npc?.hidden) || isSecretOffer(prompt);
  return {
    ...question,
    offer,
    pings: [...new Set(pings)],
    outsiders: seen(outsiders),
    channelId: secret ? undefined : table.channelId,
  };
}

export function mayKnowOf(table: Table, prompt: Prompt, viewer: Viewer): boolean {
  if (!isInPlay(table, prompt) || isSecretOffer(prompt)) return false;
  return prompt.encounterId === undefined || isIn(tableOf(table, prompt).audience, viewer);
}

/** All that waits for an answer, as far as the member may know of it. Oldest first. */
export const knownQuestions = (table: Table): Prompt[] =>
  table.records.questions().filter((prompt) => mayKnowOf(table, prompt, table.viewer));

/** What waits on a character, as far as a viewer may know of it. */
export function waitingOn(table: Table, characterId: string, viewer: Viewer = table.viewer): Prompt[] {
  return table.records.promptsWaitingOn(characterId).filter((prompt) => mayKnowOf(table, prompt, viewer));
}

/** What waits on a character, put again for someone who has lost its message. */
export function repeatQuestions(table: Table, characterId: string): SeenPrompt[] {
  const character = requireControlled(table, characterId);
  const waiting = waitingOn(table, characterId).slice(-MOST_REPEATED);
  return waiting.length > 0
    ? waiting.flatMap((prompt) => seePrompt(table, prompt) ?? [])
    : refuse(`Nothing is waiting on ${character.name} now.`);
}

/** What waits on the member's own characters or, for a GM who has nothing to answer, on anyone's. Oldest first. */
export function ownQuestions(table: Table): SeenPrompt[] {
  const known = knownQuestions(table);
  const mine = new Set(table.records.cast().flatMap((one) => (plays(table, one) ? one.id : [])));
  const own = known.filter((prompt) => prompt.waitingOn.some((id) => mine.has(id)));
  const latest = (own.length === 0 && table.isGm ? known : own).slice(-MOST_REPEATED);
  return latest.length > 0
    ? latest.flatMap((prompt) => seePrompt(table, prompt) ?? [])
    : refuse("Nothing is waiting on you now.");
}
