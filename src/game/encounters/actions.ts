/** A declared action in words, and the phase that the round's actions put it in. */
import type { Character } from "../../rules/character.js";
import { type Action, ENVIRONMENT, type Encounter } from "../../rules/encounter.js";
import { awaitsDice } from "../../rules/rounds.js";
import type { Line } from "../../store/entry.js";
import type { Records } from "../../store/records.js";
import { ENVIRONMENT_NAME } from "../enrolment.js";
import { say, strong } from "../story.js";
import { strikeWords } from "../strikes.js";
import { isAttended, type Scene, standingIn } from "./combatants.js";

export function nameOf(records: Records, id: string | undefined): Line {
  return say`${id === ENVIRONMENT ? strong(ENVIRONMENT_NAME) : records.characters.get(id ?? "")}`;
}

/** `attack Dahlia`, `work on Close the portal` */
export function deedOf(records: Records, { kind, targetId, goal, strike }: Action): Line {
  if (kind === "task") return say`work on ${strong(goal ?? "")}`;
  if (kind === "move" || kind === "other") return [kind === "move" ? "move" : "act"];
  return say`${kind} ${nameOf(records, targetId)}${strike && strikeWords(strike)}`;
}

export const actionsOf = (encounter: Encounter, actorId: string): Action[] =>
  encounter.actions.filter((action) => action.actorId === actorId);

export interface Wait {
  phase: Encounter["phase"];
  players: Character[];
  gm: boolean;
}

/** Who the round waits on, and for what. */
export function waitOf(scene: Scene, encounter: Encounter): Wait {
  const { actions, closed } = encounter;
  const standing = standingIn(scene, encounter);
  const playerOf = ({ actorId }: Action): Character[] => {
    const character = scene.records.characters.get(actorId);
    return character && !character.npc ? [character] : [];
  };
  const opposed = actions.some((action) => playerOf(action).length === 0);
  const silent = standing.filter(
    (character) => !character.npc && isAttended(character) && actionsOf(encounter, character.id).length === 0,
  );
  const gmSilent = !opposed && standing.some(({ npc }) => npc && !npc.hidden);
  if (actions.length === 0 || (!closed && (silent.length > 0 || gmSilent))) {
    return { phase: "declare", players: silent, gm: gmSilent || silent.length === 0 };
  }
  const unrolled = actions.filter(awaitsDice);
  if (unrolled.length === 0) return { phase: "resolve", players: [], gm: true };
  const players = [...new Set(unrolled.flatMap(playerOf))];
  return { phase: "roll", players, gm: players.length === 0 };
}
