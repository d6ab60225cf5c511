/** What must hold after every interaction, whatever it was. It reads the database through a connection of its own. */
import Sqlite, { type Database } from "better-sqlite3";
import { campaignAt } from "../../src/engine/opening.js";
import { seeBoard } from "../../src/features/combat/encounters/board.js";
import { ableIn, isAttended, presentIn } from "../../src/features/combat/encounters/combatants.js";
import { snapshotOf } from "../../src/features/combat/encounters/snapshot.js";
import { hasTurns } from "../../src/features/combat/initiative/order.js";
import { boardMessage } from "../../src/features/combat/screens/board.js";
import { game } from "../../src/features/index.js";
import { messageIn } from "../../src/kit/control.js";
import type { Campaign } from "../../src/model/campaign.js";
import { isRunByGm } from "../../src/model/character.js";
import { declaredIn, ENVIRONMENT, type Encounter } from "../../src/model/encounter.js";
import type { Entry, Stream } from "../../src/model/entry.js";
import { keyOf } from "../../src/model/names.js";
import { charactersIn } from "../../src/model/prompts.js";
import { rulesOf } from "../../src/rules/ruleset.js";
import { Guild as StoredGuild } from "../../src/store/guild.js";
import type { Records } from "../../src/store/records.js";
import { INTERNAL_ERROR } from "../faults/support.js";
import type { Answer, Channel, Guild, Message, RecordedRequest } from "../standin/index.js";
import type { MemberFile } from "../standin/resolved.js";
import { Changes } from "./changes.js";
import { faultsIn, isRefusal, Ledger, type Move } from "./ledger.js";
import { wholeOf } from "./markers.js";
import type { Secrets } from "./secrets.js";
import { tracesOf } from "./traces.js";

export interface Fight {
  /** An imported campaign keeps its encounters' ids, so this has the campaign's too. */
  key: string;
  campaignId: string;
  encounter: Encounter;
  channel: Channel | undefined;
  board: Message | undefined;
  /** Whoever plays a combatant, or has been lent one. */
  memberIds: string[];
}

const hasTwins = (values: unknown[]): boolean => new Set(values).size < values.length;

/** A command's name becomes a mention on its way to Discord. */
const drawingOf = ({ components }: { components?: unknown }): string =>
  JSON.stringify(components).replace(/<(\/[a-z -]+):\d+>/g, "$1");

/** A board shows no notes, so no marker could tell that it gave the hand away. */
function withAnotherHand(encounter: Encounter): Encounter {
  const other = structuredClone(encounter);
  for (const action of declaredIn(other).filter(({ concealed }) => concealed))
    Object.assign(action, { kind: "other", targetId: undefined, successes: action.successes && action.successes + 1 });
  return other;
}

export class Referee {
  /** The encounters that are running. */
  fights: Fight[] = [];
  campaigns: Campaign[] = [];
  readonly ledger: Ledger;
  readonly #db: Database;
  readonly #changes: Changes;
  readonly #stored: StoredGuild;
  readonly #read = new Map<string, unknown>();
  readonly #namedInFiles = new Set<string>();

  constructor(
    database: string,
    private readonly guild: Guild,
    private readonly secrets: Secrets,
    count: (name: string) => void,
  ) {
    this.#db = new Sqlite(database, { readonly: true });
    this.ledger = new Ledger(this.#db, guild.id);
    this.#changes = new Changes(this.#db, guild.id, count);
    this.#stored = new StoredGuild(this.#db, guild.id);
  }

  close(): void {
    this.ledger.witness.leave();
    this.#db.close();
  }

  /** The newest of the campaign that is played in this channel. */
  fightAt({ id }: Channel): Fight | undefined {
    const here = campaignAt(this.#stored, [id]);
    return this.fights.findLast(({ campaignId }) => campaignId === here);
  }

  seedInUse(campaignId: string, stream: Stream): number {
    return this.#stored.records(campaignId).seeds.current(stream)?.serial ?? 1;
  }

  /** A campaign's file may name a player or a GM who is not in this server. */
  noteUploads(files: MemberFile[]): void {
    for (const [, id = ""] of wholeOf("", files).matchAll(/"(\d+)"/g)) this.#namedInFiles.add(id);
  }

  /** Gives each rule that is broken. */
  judge(move: Move, answer: Answer, requests: RecordedRequest[]): string[] {
    const { text, messages } = answer;
    const faults = [
      ...this.ledger.judge(move, answer),
      ...faultsIn({
        "an internal error": text.includes(INTERNAL_ERROR),
        "a deferred answer was never filled": messages.some(({ loading }) => loading),
        "a value leaked into the text": /\bundefined\b|\bNaN\b|\[object |\bInfinity\b/.test(text),
        "someone other than a member was pinged": messages.some(({ pings }) =>
          pings.some((id) => !this.guild.members.has(id) && !this.#namedInFiles.has(id) && !this.#wasHandedANote(id)),
        ),
      }),
    ];
    const { changed, deleted, entries } = this.ledger.latest;
    const forgotten = move.what === `forget:${move.who.id}` && !isRefusal(answer) ? [move.who.id] : [];
    const boardless = this.fights.flatMap(({ board, campaignId }) => (!board || board.deleted ? campaignId : []));
    for (const id of new Set([...changed, ...boardless])) faults.push(...this.#campaignFaults(id));
    for (const id of changed) {
      const gained = entries.filter(({ campaignId }) => campaignId === id);
      faults.push(...this.#changes.judge(id, gained));
    }
    if (move.kind === "modals" && move.what.includes(":track-edit:")) this.secrets.noteTracksEdited(this.campaigns);
    for (const { campaignId, events } of entries) this.#followNotes(campaignId, events);
    return [
      ...faults,
      ...tracesOf(this.#db, [...deleted, ...forgotten]),
      ...this.secrets.judge(move, answer, requests),
    ];
  }

  /** Whoever shares a note may type any mention, and the bot cannot tell whether it is a member's. */
  #wasHandedANote(id: string): boolean {
    const events = this.ledger.latest.entries.flatMap(({ events }) => events);
    return events.some((event) => event.type === "note-shared" && event.to?.some((who) => Object(who).id === id));
  }

  #followNotes(campaignId: string, events: Entry["events"]): void {
    for (const event of events) {
      const note = "noteId" in event && this.#stored.records(campaignId).notes.get(event.noteId);
      if (note && event.type === "note-shared") this.secrets.noteHanded(note, event.to);
      if (note && event.type === "note-edited") this.secrets.noteEdited(note);
    }
  }

  /** Most documents are as they were a move ago, and nothing here changes one, so each text is read once. */
  #recordsOf(campaignId: string): Records {
    const records = this.#stored.records(campaignId);
    for (const documents of [
      records.campaigns,
      records.sections,
      records.characters,
      records.encounters,
      records.prompts,
    ]) {
      const parse = documents.parse.bind(documents);
      Object.assign(documents, {
        parse: (text: string) => this.#read.get(text) ?? this.#read.set(text, parse(text)).get(text),
      });
    }
    return records;
  }

  #campaignFaults(id: string): string[] {
    const records = this.#recordsOf(id);
    const campaign = records.campaigns.get(id);
    for (const { campaignId, encounter } of this.fights)
      if (campaignId === id && (records.encounters.get(encounter.id)?.round ?? 0) > encounter.round)
        this.secrets.noteShown(declaredIn(encounter));
    this.fights = this.fights.filter(({ campaignId }) => campaignId !== id);
    this.campaigns = [...this.campaigns.filter((other) => other.id !== id), ...(campaign ? [campaign] : [])];
    this.secrets.noteGms(this.campaigns);
    if (!campaign) return [];

    for (const character of records.characters.holding("zq")) this.secrets.noteCharacter(character);
    const here = (characterId: string) => records.characters.get(characterId) !== undefined;
    const prompts = records.prompts.where("TRUE");
    const broken = {
      "two characters share a name": hasTwins(records.cast().map(({ name }) => keyOf(name))),
      "two NPCs share a name": hasTwins(records.bestiary().map(({ name }) => keyOf(name))),
      "a prompt waits on nobody": prompts.some(({ waitingOn }) => waitingOn.length === 0),
      "a prompt names someone who is gone": prompts.some((prompt) => !charactersIn(prompt).every(here)),
    };
    return [...faultsIn(broken), ...records.runningEncounters().flatMap((one) => this.#fightFaults(records, one))];
  }

  #fightFaults(records: Records, encounter: Encounter): string[] {
    const campaign = records.campaigns.get(records.scope.campaignId);
    const sighting = snapshotOf(game, records, encounter.id);
    if (!campaign || !sighting?.board) return ["a running encounter has no place for its board"];
    const channel = this.guild.world.channels.get(sighting.location.channelId);
    const board = channel?.history.get(sighting.location.messageId ?? "");
    const { places, turn, done, actions, begun, closed } = encounter;
    const combatants = places.flatMap(({ id }) => records.characters.get(id) ?? []);
    const memberIds = combatants.flatMap(({ playerId, lentTo }) => [playerId ?? [], lentTo ?? []].flat());
    const key = `${campaign.id}/${encounter.id}`;
    const fight = { key, campaignId: campaign.id, encounter, channel, board, memberIds };
    this.fights.push(fight);
    this.secrets.noteFight(fight);
    const present = [ENVIRONMENT.id, ...places.filter(({ left }) => !left).map(({ id }) => id)];
    const scene = { game, records, rules: rulesOf(campaign, records.section("party").tracks), encounter };
    const able = ableIn(scene);
    const standing = presentIn(scene).flatMap((one) => (hasTurns(scene, one) ? one.id : []));
    // The GM's hand is shown once every player has declared, or the GM has rolled for the rest.
    const heroes = combatants.filter((one) => !isRunByGm(one) && present.includes(one.id));
    const awaited = able.filter(
      (one) => !isRunByGm(one) && isAttended(one) && !actions.some(({ actorId }) => actorId === one.id),
    );
    const isShown = closed || (heroes.length > 0 && awaited.length === 0);
    const open = actions.filter(({ actorId }) => isShown || heroes.some(({ id }) => id === actorId));
    this.secrets.noteShown(open);
    return faultsIn({
      "someone has two places": hasTwins(places.map(({ id }) => id)),
      "someone who is gone has a place": places.some(({ id }) => !records.characters.get(id)),
      "an action is by or against someone absent": actions.some(
        ({ actorId, targetId = ENVIRONMENT.id }) => !present.includes(actorId) || !present.includes(targetId),
      ),
      "the turn is with someone who is down, gone or done": turn.some(
        (id) => !standing.includes(id) || done.includes(id),
      ),
      "it is nobody's turn": encounter.combat === "initiative" && begun && standing.length > 0 && turn.length === 0,
      "the board would look different if the GM's hidden hand were":
        declaredIn(encounter).some(({ concealed }) => concealed) &&
        drawingOf(boardMessage(sighting.board)) !==
          drawingOf(boardMessage(seeBoard({ ...scene, encounter: withAnotherHand(encounter) }))),
      "a board is out of date":
        board !== undefined && drawingOf(board) !== drawingOf(messageIn(campaign.id, boardMessage(sighting.board))),
    });
  }
}
