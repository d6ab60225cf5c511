/**
 * The promise that secrets stay secret. Each secret has a made-up word for its name or note, which only its audience types.
 * Who that is comes from the stored documents and the stand-in's channels, and never from the engine's own judgement.
 */
import { ChannelType } from "discord-api-types/v10";
import type { Campaign } from "../../src/model/campaign.js";
import type { Character } from "../../src/model/character.js";
import type { Action } from "../../src/model/encounter.js";
import type { Events } from "../../src/model/events.js";
import type { Note } from "../../src/model/notes.js";
import type { Answer, Channel, Guild, Member, RecordedRequest } from "../standin/index.js";
import type { MemberFile } from "../standin/resolved.js";
import type { Move } from "./ledger.js";
import { markerOf, markersIn, payloadOf, wholeOf } from "./markers.js";
import type { Fight } from "./referee.js";

export const SECRET_KINDS = [
  "hidden NPC",
  "private encounter",
  "secret roll",
  "secret track",
  "secret effect",
  "quiet call",
  "hidden hand",
  "villain's gear",
  "member's own note",
  "note for GMs",
  "handout",
  "scene not yet shown",
  "shelved adventure",
  "note taken back",
  "member's note taken back",
] as const;

type Kind = (typeof SECRET_KINDS)[number];

interface Secret {
  kind: Kind;
  /** Whoever has been in its audience. What they have learnt cannot be taken back. */
  readers: Set<string>;
  keptFromGms: boolean;
  /** The ids of a private encounter, and of its threads. */
  homes: Set<string>;
}

export const isGmOf = ({ gms, gmRoles }: Campaign, { id, roles, guild }: Member): boolean =>
  gms.includes(id) || [guild, ...roles].some((role) => gmRoles.includes(role.id));

export class Secrets {
  readonly #standing = new Map<string, Secret>();
  #gms: string[] = [];
  #made = 0;

  constructor(
    private readonly guild: Guild,
    private readonly manager: Member,
    private readonly count: (name: string) => void,
  ) {}

  /** A new word, which `typist` may learn, and the GMs unless it is for a note of the typist's own. */
  mark(kind: Kind, typist: Member): string {
    const marker = markerOf(this.#made++);
    const keptFromGms = kind === "member's own note" || kind === "member's note taken back";
    const readers = new Set([typist.id, ...(keptFromGms ? [] : this.#gms)]);
    this.#standing.set(marker, { kind, readers, keptFromGms, homes: new Set() });
    return marker;
  }

  /** For a secret that a GM is about to give away. */
  tell(marker: string): void {
    this.#standing.delete(marker);
  }

  /** The newest of a kind that is still a secret. */
  latest(kind: Kind): string | undefined {
    return [...this.#standing].findLast(([, secret]) => secret.kind === kind)?.[0];
  }

  /** Whoever has a file may have read it. */
  noteUploads({ id }: Member, files: MemberFile[]): void {
    for (const [, { readers }] of this.#within(wholeOf("", files))) readers.add(id);
  }

  noteGms(campaigns: Campaign[]): void {
    const members = [...this.guild.members.values()];
    this.#gms = members
      .filter((member) => member === this.manager || campaigns.some((campaign) => isGmOf(campaign, member)))
      .map(({ id }) => id);
    for (const { readers, keptFromGms } of this.#standing.values())
      if (!keptFromGms) for (const id of this.#gms) readers.add(id);
  }

  /** An NPC's name is no secret once a GM has revealed it, or any copy of it. A player knows their character's effects. */
  noteCharacter({ name, npc, tribulations, playerId }: Character): void {
    if (!npc?.hidden) for (const marker of markersIn(name)) this.#standing.delete(marker);
    if (playerId) for (const [, { readers }] of this.#within(JSON.stringify(tribulations))) readers.add(playerId);
  }

  /** A GM who fills in a track's form at random may untick "Secret". */
  noteTracksEdited(campaigns: Campaign[]): void {
    for (const { name, secret } of campaigns.flatMap(({ tracks }) => tracks)) if (!secret) this.tell(name);
  }

  noteFight({ encounter: { id, name }, channel, memberIds }: Fight): void {
    const secret = this.#standing.get(name);
    secret?.homes.add(id);
    if (channel?.isPrivate) secret?.homes.add(channel.id);
    for (const one of memberIds) secret?.readers.add(one);
  }

  /** For the actions of a group round that the players have a right to see by now. */
  noteShown(actions: Action[]): void {
    for (const [marker, { kind }] of this.#within(actions.map(({ note }) => note).join()))
      if (kind === "hidden hand") this.#standing.delete(marker);
  }

  /** A note goes to those who were named, or with none to everyone. */
  noteHanded({ title, text }: Note, to: Events["note-shared"]["to"]): void {
    for (const [marker, { readers }] of this.#within(title + text)) {
      if (!to) this.#standing.delete(marker);
      for (const who of to ?? []) readers.add(who.is === "character" ? who.playerId : Object(who).id);
    }
  }

  /** Its writer or a GM may have changed whom it is for. */
  noteEdited({ title, text, audience }: Note): void {
    for (const [marker, secret] of this.#within(title + text)) {
      if (audience.to === "everyone") this.#standing.delete(marker);
      if (audience.to === "only") continue;
      secret.keptFromGms = false;
      for (const id of this.#gms) secret.readers.add(id);
    }
  }

  /** Scans all that one interaction sent: its answer, and what went straight to channels. */
  judge({ who, channel, what }: Move, answer: Answer, requests: RecordedRequest[]): string[] {
    // A GM who taps a scene's button at random may be showing the scene that a plot left lying about.
    if (what.startsWith("scene-cue") && this.#gms.includes(who.id))
      for (const [marker, { kind }] of this.#standing) if (kind === "shelved adventure") this.tell(marker);
    const kept = new Set<Kind>();
    for (const { kind, readers, homes } of this.#standing.values()) {
      // The random player also acts where Discord would not let it: in a thread, or on a board, that it was never shown.
      if (homes.has(channel.id) || what.split(":").some((word) => homes.has(word))) readers.add(who.id);
      if (!readers.has(who.id)) kept.add(kind);
    }
    for (const kind of kept) this.count(`moves by someone outside a ${kind}`);

    return [
      ...this.#leaks(JSON.stringify([answer.suggestions, { ...answer.form, channel: 0, source: 0 }]), who),
      ...answer.messages.flatMap((message) => this.#leaks(payloadOf(message), message.onlyFor ?? message.channel)),
      ...requests.flatMap(({ path, body, files }) => {
        const place = this.guild.world.channels.get(/^\/channels\/(\d+)/.exec(path)?.[1] ?? "");
        const opensInPrivate = path.endsWith("/threads") && Object(body).type === ChannelType.PrivateThread;
        return place && !opensInPrivate ? this.#leaks(wholeOf(body ?? {}, files), place) : [];
      }),
      ...this.#intruders(),
    ];
  }

  #within(text: string): [marker: string, secret: Secret][] {
    return markersIn(text).flatMap((marker) => {
      const secret = this.#standing.get(marker);
      return secret ? [[marker, secret]] : [];
    });
  }

  #leaks(payload: string, to: Member | Channel): string[] {
    return this.#within(payload).flatMap(([marker, secret]) => {
      this.count(`a ${secret.kind} shown`);
      if (("user" in to ? secret.readers : secret.homes).has(to.id)) return [];
      const at = payload.toLowerCase().indexOf(marker);
      const whom = "user" in to ? to.user.global_name : `#${to.name}`;
      return `a ${secret.kind} reached ${whom}: …${payload.slice(Math.max(0, at - 100), at + 100)}…`;
    });
  }

  /** A ping brings someone into a thread, just as an invitation does. */
  #intruders(): string[] {
    return [...this.#standing.values()].flatMap(({ homes, readers }) =>
      [...homes]
        .flatMap((id) => [...(this.guild.world.channels.get(id)?.memberIds ?? [])])
        .filter((id) => this.guild.members.has(id) && !readers.has(id))
        .map((id) => `${this.guild.members.get(id)?.user.global_name} was brought into a private encounter's thread`),
    );
  }
}
