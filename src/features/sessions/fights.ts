/** A session's fights, pieced together from events. An event names no encounter, so each is known by its channel. */

import type { GameEvent } from "../../model/events.js";
import { type Who, wasFoe } from "../../model/facts.js";
import { isFull } from "../../rules/tracks.js";

type Npc = Extract<Who, { is: "npc" }>;

export interface FightSummary {
  /** Absent from blows outside any encounter, and from one that neither began nor ended in this session. */
  name?: string;
  ended?: boolean;
  foes: Map<string, { who: Npc; down: boolean }>;
  /** Whether each was reached. */
  goals: Map<string, boolean>;
}

export class Fights {
  readonly all: FightSummary[] = [];
  readonly #byChannel = new Map<string, FightSummary>();
  readonly #byFoe = new Map<string, FightSummary>();

  hear(event: GameEvent, channelId: string): void {
    switch (event.type) {
      case "encounter-started":
        this.#open(event.threadId ?? channelId).name = event.name;
        break;
      case "encounter-ended":
        this.#end(event.name, channelId);
        break;
      case "npcs-added":
      case "revealed":
        for (const who of event.npcs) this.#meet(who, channelId);
        break;
      case "harmed":
        if (event.harm.down) this.#meet(event.who, channelId, true);
        break;
      case "healed":
        if (event.healing.revived) this.#meet(event.who, channelId, false);
        break;
      case "rested":
        if (event.healings.some(({ revived }) => revived)) this.#meet(event.who, channelId, false);
        break;
      case "goal-set":
      case "goal-advanced":
      case "action-resolved":
        if (event.goal?.max) this.#in(channelId).goals.set(event.goal.name, isFull(event.goal));
        break;
      case "goal-removed":
        this.#in(channelId).goals.delete(event.name);
        break;
      default:
    }
  }

  #open(channelId: string): FightSummary {
    const fight: FightSummary = { foes: new Map(), goals: new Map() };
    this.all.push(fight);
    this.#byChannel.set(channelId, fight);
    return fight;
  }

  #in(channelId: string): FightSummary {
    return this.#byChannel.get(channelId) ?? this.#open(channelId);
  }

  #meet(who: Who, channelId: string, down?: boolean): void {
    if (who.is !== "npc" || !wasFoe(who)) return;
    const fight = this.#byFoe.get(who.id) ?? this.#in(channelId);
    this.#byFoe.set(who.id, fight);
    fight.foes.set(who.id, { who, down: down ?? fight.foes.get(who.id)?.down ?? false });
  }

  /** A GM may end an encounter from outside its thread. */
  #end(name: string, channelId: string): void {
    const isIt = (fight: FightSummary | undefined): boolean => fight?.name === name;
    const named = [...this.#byChannel].find(([, fight]) => isIt(fight))?.[0];
    const place = isIt(this.#byChannel.get(channelId)) ? channelId : (named ?? channelId);
    Object.assign(this.#in(place), { name, ended: true });
    this.#byChannel.delete(place);
  }
}
