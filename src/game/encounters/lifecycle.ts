/** Starting and ending an encounter. */
import { type Encounter, encounterSchema } from "../../rules/encounter.js";
import { refuse } from "../../rules/refusal.js";
import { removeCharacter } from "../characters.js";
import { endOffers } from "../overexertion-offer.js";
import { requireGm } from "../rights.js";
import { say, strong } from "../story.js";
import { newId, type Table } from "../table.js";
import { type Board, seeBoard } from "./board.js";

export interface StartOptions {
  name: string;
  combat?: Encounter["combat"] | undefined;
  private?: boolean | undefined;
  thread?: boolean | undefined;
}

/**
 * The channel to open the encounter's thread under, or none if its board goes where it was asked for.
 * A thread that is free is used as it is, and one that has a fight in it gets a sibling.
 */
export function threadHomeFor(table: Table, options: StartOptions): string | undefined {
  requireGm(table, "start an encounter");
  const { isThread, threadHomeId } = table.visit.channel;
  const wanted = options.thread ?? (!isThread || !!options.private || table.encounter !== undefined);
  const home = wanted ? threadHomeId : undefined;
  if (home === undefined) requireRoomHere(table, options);
  return home;
}

function requireRoomHere(table: Table, options: StartOptions): void {
  if (options.private)
    refuse(
      "A private encounter needs a private thread, and I cannot open one here. Use a text channel where I have Create Private Threads.",
    );
  if (table.encounter)
    refuse(`${table.encounter.name} is still running here. End it with /encounter end, or use another channel.`);
}

/** `thread` is absent when none was wanted, or when Discord would not open one. */
export function startEncounter(table: Table, options: StartOptions, thread?: { id: string; parentId: string }): void {
  requireGm(table, "start an encounter");
  if (!thread) requireRoomHere(table, options);
  const { name, combat = table.rules.combat } = options;
  const encounter = encounterSchema.parse({
    id: newId(),
    name,
    combat,
    private: options.private,
    gmId: table.member.id,
  });
  table.enter(table.records.encounters.put(encounter));
  table.records.boards.put({
    encounterId: encounter.id,
    channelId: thread?.id ?? table.visit.channel.id,
    parentId: thread?.parentId ?? null,
    messageId: null,
    warnings: "",
  });
  const way = combat === "rounds" ? "in group rounds" : "by initiative";
  const next = encounter.private ? "Bring players in with /encounter join as:NAME." : "Press Join on its board.";
  const line = say`${strong(name)} begins${thread && say` in ${{ channelId: thread.id }}`}, ${way}. ${next}`;
  table.tell(line, { topic: "attack", readers: encounter.private ? [] : undefined });
}

export interface Ending {
  /** The board as it last stood. */
  board: Board;
  /** A round that was opened and never played is not counted. */
  rounds: number;
  private: boolean;
  channelId: string | undefined;
  parentId: string | undefined;
}

export function endEncounter(table: Table, encounter: Encounter): Ending {
  requireGm(table, "end an encounter");
  const { records } = table;
  encounter.ended = true;
  const board = seeBoard(table, encounter);
  const unplayed = encounter.combat === "rounds" && encounter.round > 1 && encounter.actions.length === 0;
  for (const character of encounter.places.flatMap(({ id }) => records.characters.get(id) ?? [])) {
    if (!character.npc) continue;
    // What was never revealed stays a secret in the bestiary.
    const entry = records.characters.get(character.npc.copyOf?.id ?? "");
    if (entry?.npc && character.npc.hidden) entry.npc.hidden = true;
    removeCharacter(table, character);
  }
  endOffers(table, encounter.id);
  Object.assign(encounter, { actions: [], lastActions: [], turn: [], done: [] });
  table.tell(say`${strong(encounter.name)} ends.`);
  const site = records.boards.of(encounter.id);
  return {
    board,
    rounds: encounter.round - +unplayed,
    private: encounter.private,
    channelId: site?.channelId,
    parentId: site?.parentId ?? undefined,
  };
}
