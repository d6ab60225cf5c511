/** Whom the table is waiting on and since when, and how they are called again. */
import { awaitedIn, type Handover, type Stage, seeHandover, stageOf } from "../combat/encounter/board.js";
import { isAttended } from "../combat/encounter/combatants.js";
import { isIn, maySee, seeCharacter, type Viewer } from "../engine/audience.js";
import { knownEncounters } from "../engine/encounters.js";
import { promptName } from "../engine/passages.js";
import { awaited, tableOf } from "../engine/prompts.js";
import { knownQuestions, type SeenPrompt, seePrompt } from "../engine/questions.js";
import { requireGm } from "../engine/rights.js";
import { Table } from "../engine/table.js";
import type { Character } from "../rules/character.js";
import type { Encounter } from "../rules/encounter.js";
import type { Who } from "../rules/facts.js";
import { refuse } from "../rules/refusal.js";
import type { BeforeImage } from "../store/documents.js";
import { categoryOf, isOffer, type Prompt } from "../store/prompt.js";

/** Of the calls and choices that wait, only the latest are listed and nudged. */
const MOST_LISTED = 25;

/** A phase of an encounter, as something that a character is awaited for. */
export interface Turn {
  encounter: string;
  phase: Stage["phase"];
}

export interface Wait {
  /** A prompt goes by its name. */
  what: string | Turn;
  who: Who[];
  gm: boolean;
  /** Absent for one that came from a release that kept no times. */
  since: number | undefined;
}

/** What calls on those who are awaited, each in the channel where it waits. */
export interface Summons {
  prompts: SeenPrompt[];
  handovers: (Handover & { channelId: string })[];
}

/** The same moment in no encounter, and never in a private one's thread, where a ping would bring outsiders in. */
function outside({ transaction, encounter, request: { channel } }: Table): Table {
  return new Table(
    transaction,
    undefined,
    ((encounter ?? transaction.endedHere)?.private && channel.threadHomeId) || channel.id,
  );
}

/** Keeps the times in step with an interaction's changes. */
export function timeWaits(table: Table, changes: Pick<BeforeImage, "collection" | "id">[]): void {
  const { prompts, encounters, waitTimes } = table.records;
  const hours = table.rules.reminders;
  const keep = (id: string, point: string, { channelId = table.request.channel.id }: Table): void => {
    if (waitTimes.of(id)?.point !== point) waitTimes.begin({ id, point, channelId, since: Date.now() }, hours);
  };
  for (const { collection, id } of changes) {
    const prompt = collection === "prompts" ? prompts.get(id) : undefined;
    const encounter = collection === "encounters" ? encounters.get(id) : undefined;
    if (collection === "campaigns") waitTimes.remindAfter(hours);
    else if (prompt && !isOffer(prompt)) keep(id, prompt.kind, placeFor(table, prompt));
    else if (encounter && !encounter.ended) {
      const fight = table.atBoardOf(encounter);
      keep(id, `${encounter.revision} ${stageOf(fight).phase}`, fight);
    } else if (collection !== "characters") waitTimes.end(id);
  }
}

/** A prompt of an encounter that is running stays with it. */
function placeFor(table: Table, prompt: Prompt): Table {
  const there = tableOf(table, prompt);
  return there === table ? outside(table) : there;
}

/** A file holds no times, so what a nudge would reach in an imported campaign waits from now. */
export function timeImportedWaits(table: Table): void {
  timeWaits(table, [
    ...table.records.runningEncounters().map(({ id }) => ({ collection: "encounters" as const, id })),
    ...latestQuestions(table).map(({ id }) => ({ collection: "prompts" as const, id })),
  ]);
}

/** Encounters first, then the latest prompts, oldest first. */
export function seeWaits(table: Table): Wait[] {
  const { records, viewer } = table;
  const sinceOf = ({ id }: Encounter | Prompt): number | undefined => records.waitTimes.of(id)?.since;
  const seen = (characters: Character[]): Who[] =>
    characters.filter((one) => maySee(one, viewer)).map((one) => seeCharacter(one, viewer));
  const turns = knownEncounters(table).map((encounter): Wait => {
    const { players, gm } = awaitedIn(table.in(encounter));
    return { what: turnIn(table, encounter), who: seen(players), gm, since: sinceOf(encounter) };
  });
  const asked = latestQuestions(table).map(
    (prompt): Wait => ({
      what: promptName(table.game, categoryOf(prompt)),
      who: seen(awaited(table, prompt)),
      gm: false,
      since: sinceOf(prompt),
    }),
  );
  return [...turns, ...asked.filter(({ who }) => who.length > 0)];
}

/** The encounters that wait on a character, as far as a viewer may know of them. */
export function turnsOf(table: Table, { id }: Character, viewer: Viewer): Turn[] {
  return table.records
    .runningEncounters()
    .filter((encounter) => isIn(table.in(encounter).audience, viewer))
    .filter((encounter) => awaitedIn(table.in(encounter)).players.some((one) => one.id === id))
    .map((encounter) => turnIn(table, encounter));
}

const turnIn = (table: Table, encounter: Encounter): Turn => ({
  encounter: encounter.name,
  phase: stageOf(table.in(encounter)).phase,
});

const latestQuestions = (table: Table): Prompt[] => knownQuestions(table).slice(-MOST_LISTED);

export function nudge(table: Table): Summons {
  requireGm(table, "nudge the table");
  const ids = [...table.records.runningEncounters(), ...latestQuestions(table)].map(({ id }) => id);
  const summons = summonsFor(table, ids);
  if (summons.prompts.length + summons.handovers.length > 0) return summons;
  return refuse("There is nobody to nudge: the table is waiting on nobody else, or only on those who are away.");
}

/** Takes the ids of prompts and encounters. It leaves out those who are away, and the member who asks. */
export function summonsFor(table: Table, ids: string[]): Summons {
  const { prompts, encounters } = table.records;
  const pingsOthers = ({ pings }: { pings: string[] }): boolean => pings.some((id) => id !== table.member.id);
  const handovers = ids
    .flatMap((id) => encounters.get(id) ?? [])
    .flatMap((encounter) => {
      const fight = table.atBoardOf(encounter);
      const handover = seeHandover(fight);
      return handover && fight.channelId ? { ...handover, channelId: fight.channelId } : [];
    });
  const asked = ids.flatMap((id) => prompts.get(id) ?? []).flatMap((prompt) => askAgain(table, prompt) ?? []);
  return { prompts: asked.filter(pingsOthers), handovers: handovers.filter(pingsOthers) };
}

/** Gives nothing for a prompt that no channel may hear of. */
function askAgain(table: Table, prompt: Prompt): SeenPrompt | undefined {
  const time = table.records.waitTimes.of(prompt.id);
  const there = time ? new Table(table.transaction, undefined, time.channelId) : outside(table);
  const present = awaited(there, prompt).filter(isAttended);
  const seen = seePrompt(there, { ...prompt, waitingOn: present.map(({ id }) => id) });
  return seen?.channelId ? seen : undefined;
}
