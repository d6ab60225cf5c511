/** What mattered in a session, gathered from its events by rule. Many changes to one thing become one. */
import { isIn, isPublic, isShared, see, type Viewer } from "../../engine/audience.js";
import type { Step } from "../../engine/context.js";
import { identityOf } from "../../engine/lines.js";
import type { Events, GameEvent } from "../../model/events.js";
import type { Change, Who } from "../../model/facts.js";
import { walkLog } from "../history/play.js";
import { Fights } from "./fights.js";
import { type Haul, Loot } from "./loot.js";
import type { Session } from "./play.js";

/** Keeps where a number first stood, and all else of its latest change. */
function follow<T extends Change>(changes: Map<string, T>, key: string, change: T): void {
  changes.set(key, { ...change, from: changes.get(key)?.from ?? change.from });
}

export class Recap {
  readonly fights = new Fights();
  readonly fallen = new Map<string, { who: Who; recovered: boolean }>();
  readonly farewells = new Map<string, { who: Who; dead: boolean; successor?: Who }>();
  readonly injuries = new Map<string, { who: Who; name: string; location: string; healed?: boolean }>();

  readonly levels = new Map<string, { who: Who; level: number }>();
  readonly tracks = new Map<string, Events["track-changed"]["change"] & { who: Who | undefined }>();
  loot: Haul[] = [];
  readonly noteIds = new Set<string>();
  clues: { id: string; name: string; secret: boolean }[] = [];
  days = 0;
  /** Those that were read aloud, in the order that they first were. */
  readonly scenes = new Set<string>();

  hear(event: GameEvent, channelId: string): void {
    this.fights.hear(event, channelId);
    if ("who" in event && (event.who?.is === "character" || event.who?.is === "erased"))
      this.#hearOfHero(event, event.who);
    if (event.type === "scene-shown") this.scenes.add(event.name);
    if (event.type === "days-passed") this.days += event.day.to - event.day.from;
    if (event.type === "track-changed" && !event.who)
      follow(this.tracks, ` ${event.change.name}`, { ...event.change, who: undefined });
    if (event.type === "track-edited" && event.former) this.#renameTrack(event.former, event.track.name);
    if (event.type === "track-deleted") this.#renameTrack(event.name, undefined);
    // A note that is only written down for the GMs, or for oneself, is nothing that happened.
    if (event.type === "note-shared" || (event.type === "note-added" && isShared(event.audience)))
      this.noteIds.add(event.noteId);
  }

  #hearOfHero(event: GameEvent, who: Who): void {
    const key = identityOf(who);
    switch (event.type) {
      case "harmed":
        if (event.harm.down) this.fallen.set(key, { who, recovered: false });
        break;
      case "healed":
      case "rested": {
        const healings = event.type === "healed" ? [event.healing] : event.healings;
        if (this.fallen.has(key) && healings.some(({ revived }) => revived))
          this.fallen.set(key, { who, recovered: true });
        break;
      }
      case "injured": {
        const { name, location } = event.injury;
        this.injuries.set(`${key} ${name} ${location}`, { who, name, location });
        break;
      }
      case "injury-cured":
        this.#mend(key, ({ name, location }) => name === event.name && location === event.location);
        break;
      case "injuries-mended":
        this.#mend(key, ({ name }) => event.healed.includes(name) && !event.left.some((left) => left.name === name));
        break;

      case "character-retired":
        this.farewells.set(key, { who, dead: !!event.dead });
        if (event.dead) this.fallen.delete(key);
        break;
      case "character-switched":
        this.farewells.delete(key);
        break;
      case "character-created": {
        const farewell = event.succeeds && this.farewells.get(identityOf(event.succeeds));
        if (farewell) farewell.successor = who;
        break;
      }
      case "level-reached":
        this.levels.set(key, { who, level: event.level });
        break;
      case "track-changed":
      case "track-tested": {
        const { change } = event;
        if (change) follow(this.tracks, `${change.ofGame ? "game " : ""}${key} ${change.name}`, { ...change, who });
        break;
      }
      case "sheet-edited":
        if (event.level && event.level.to > event.level.from) this.levels.set(key, { who, level: event.level.to });
        else if (event.level && event.level.to < event.level.from) this.levels.delete(key);
        break;
      default:
    }
  }

  #mend(key: string, isHealed: (injury: { name: string; location: string }) => boolean): void {
    for (const injury of this.injuries.values()) injury.healed ||= identityOf(injury.who) === key && isHealed(injury);
  }

  /** With no new name, it has been deleted. */
  #renameTrack(former: string, name: string | undefined): void {
    for (const [key, change] of [...this.tracks].filter(([, one]) => one.name === former && !one.ofGame)) {
      this.tracks.delete(key);
      if (name !== undefined)
        this.tracks.set(`${change.who ? identityOf(change.who) : ""} ${name}`, { ...change, name });
    }
  }
}

/** As one viewer may know it. A clue is given by its present title, and only while they may still read it. */
export async function recapOf(step: Step, { after, before }: Session, viewer: Viewer): Promise<Recap> {
  const recap = new Recap();
  const stretch = { from: after, through: before - 1, everything: true };
  const [seenLoot, allLoot] = [new Loot(), new Loot()];
  for await (const entries of walkLog(step, (entry) => (entry.undone ? [] : [entry]), stretch)) {
    for (const { events, channelId } of entries) {
      for (const event of events) allLoot.hear(event);
      for (const event of see(events, viewer)) {
        recap.hear(event, channelId);
        seenLoot.hear(event);
      }
    }
  }
  recap.loot = seenLoot.hauls(allLoot);
  const notes = await step(({ records }) => records.notes.getAll([...recap.noteIds]));
  recap.clues = notes
    .filter(({ audience }) => isIn(audience, viewer))
    .map(({ id, title, audience }) => ({ id, name: title, secret: !isPublic(audience) }));
  return recap;
}
