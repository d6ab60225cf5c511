/** An encounter as a viewer may see it, and the calls that hand it on. */
import { isHidden, maySee, ONLOOKER, seeCharacter, type Viewer } from "../../engine/audience.js";
import { isInPlay, memberToPing } from "../../engine/questions.js";
import { aidOf } from "../../mechanics/bonds/index.js";
import type { Clock } from "../../mechanics/tracks/stored.js";
import type { Character } from "../../rules/character.js";
import { isFoe } from "../../rules/character.js";
import { ENVIRONMENT, placeOf, type RoundsEncounter, turnOf } from "../../rules/encounter.js";
import type { Who } from "../../rules/facts.js";
import { isDown } from "../../rules/health.js";
import { isClock, ownReadings, partyReadings, type TrackReading } from "../../rules/tracks.js";
import { isOffer } from "../../store/prompt.js";
import { type Glance, glanceAt } from "../glance.js";
import { inTurn, orderOf } from "../initiative/order.js";
import { actionsOf, deedOf, hasDeclared, waitOf } from "../rounds/actions.js";
import type { Deed } from "../stored.js";
import { ableIn, type EncounterScene, isAttended, presentIn } from "./combatants.js";
import { type EncounterRef, refOfEncounter } from "./finding.js";
import { openGoals } from "./goals.js";

/** What decides which controls an encounter shows. */
export interface Stage extends EncounterRef {
  round: number;
  /** A phase of a group round, or whether initiative has begun. */
  phase: RoundsEncounter["phase"] | "gathering" | "turns";
  /** Whom the Attack menu lists: all who stand, and whom anyone may see. */
  targets: { id: string; name: string; foe: boolean }[];
  /** Every foe in sight is down and no goal is open, so the usual thing is to end it. */
  won: boolean;
}

export interface Declared {
  deed: Deed;
  successes: number | undefined;
}

export interface BoardRow {
  id: string;
  name: string;
  hidden: boolean;
  /** An NPC's numbers are there only for a GM. */
  initiative: number | undefined;
  pool: number | undefined;
  inTurn: boolean;
  aidUsed: boolean;
  glance: Glance;
  actions: Declared[];
  /** It has declared something that the players have yet to see. */
  concealed: boolean;
  /** Only a GM is shown any. */
  secretTracks: TrackReading[];
}

export interface Board {
  stage: Stage;
  name: string;
  goals: Clock[];
  /** A GM is shown the party's secret tracks too. */
  clocks: TrackReading[];
  rows: BoardRow[];
  environment: Declared[];
  waitingOn: { names: string[]; gm: boolean; since: number | undefined };
}

export interface Handover {
  stage: Stage;
  /** Those whose turn it is, or the players who have yet to roll. */
  next: Who[];
  /** What the GM might otherwise miss. */
  foesDown: boolean;
  undeclared: Who[];
  pings: string[];
}

function areFoesDown(scene: EncounterScene): boolean {
  const foes = presentIn(scene).filter((character) => isFoe(character) && maySee(character, ONLOOKER));
  return foes.length > 0 && foes.every((foe) => isDown(foe, scene.rules));
}

export function stageOf(scene: EncounterScene): Stage {
  const { encounter } = scene;
  const phase = encounter.combat === "rounds" ? encounter.phase : encounter.begun ? "turns" : "gathering";
  const targets = ableIn(scene)
    .filter((character) => maySee(character, ONLOOKER))
    .map((one) => ({ id: one.id, name: one.name, foe: isFoe(one) }));
  const won = areFoesDown(scene) && openGoals(encounter).length === 0;
  return { ...refOfEncounter(encounter), round: encounter.round, phase, targets, won };
}

/** The viewer is an onlooker, unless the board is to be shown in private. */
export function seeBoard(scene: EncounterScene, viewer: Viewer = ONLOOKER): Board {
  const { game, records, rules, encounter } = scene;
  const declared = (id: string): Declared[] =>
    actionsOf(encounter, id)
      .filter(({ concealed }) => viewer.isGm || !concealed)
      .map((action) => ({ deed: deedOf(records, action), successes: action.successes }))
      .filter(({ deed: { target } }) => viewer.isGm || !(target && isHidden(target)));
  const ordered =
    encounter.combat === "initiative"
      ? orderOf({ game, records, rules, encounter }).flatMap((turn) => turn.map(({ character }) => character))
      : presentIn(scene).toSorted((a, b) => +isFoe(a) - +isFoe(b));

  const rows = ordered
    .filter((character) => maySee(character, viewer))
    .map((character): BoardRow => {
      const { id, name, npc } = character;
      const numbers = viewer.isGm || !npc;
      return {
        id,
        name,
        hidden: !!npc?.hidden,
        initiative: numbers ? placeOf(encounter, id)?.initiative : undefined,
        pool: numbers ? npc?.pool : undefined,
        inTurn: turnOf(encounter).includes(id),
        aidUsed: !encounter.ended && (aidOf(encounter, id, rules) ?? "unspent") !== "unspent",
        glance: glanceAt(scene, character, viewer, numbers),
        actions: declared(id),
        concealed: actionsOf(encounter, id).some(({ concealed }) => concealed),
        secretTracks: ownReadings(character, rules, viewer.isGm).filter(({ track }) => track.secret),
      };
    });

  const { players, gm } = awaitedIn(scene);
  const asked = records
    .promptsIn(encounter.id)
    .flatMap((prompt) => (isOffer(prompt) || !isInPlay(scene, prompt) ? [] : prompt.waitingOn))
    .flatMap((id) => records.characters.get(id) ?? [])
    .filter(({ npc }) => !npc);
  return {
    stage: stageOf(scene),
    name: encounter.name,
    goals: encounter.goals,
    clocks: partyReadings(rules, viewer.isGm).filter(({ track }) => isClock(track) || track.secret),
    rows,
    environment: declared(ENVIRONMENT.id),
    waitingOn: {
      names: [...new Set([...asked, ...players])].map(({ name }) => name),
      gm,
      since: records.waitTimes.of(encounter.id)?.since,
    },
  };
}

export function awaitedIn(scene: EncounterScene): { players: Character[]; gm: boolean } {
  const { game, records, rules, encounter } = scene;
  if (encounter.combat === "rounds") return waitOf({ game, records, rules, encounter });
  const players = inTurn(scene).filter(({ npc }) => !npc);
  const present = players.filter(isAttended);
  return { players: present, gm: players.length === 0 || present.length < players.length };
}

/** An edit notifies nobody, so each handover is a new message that pings those who are next. */
export function seeHandover(scene: EncounterScene): Handover | undefined {
  const { rules, encounter } = scene;
  const stage = stageOf(scene);
  if (encounter.ended || stage.phase === "gathering") return undefined;
  const { players, gm } = awaitedIn(scene);
  const pings = [
    ...players.map((character) => memberToPing(character, encounter.gmId)),
    gm || stage.won ? encounter.gmId : undefined,
  ];
  const able = presentIn(scene).filter((character) => maySee(character, ONLOOKER) && !isDown(character, rules));
  const isSilent = ({ id, away }: Character): boolean => !away && !hasDeclared(encounter, id);
  const named = (characters: Character[]): Who[] => characters.map((one) => seeCharacter(one, ONLOOKER));
  return {
    stage,
    next: named(stage.phase === "turns" ? inTurn(scene) : players),
    foesDown: areFoesDown(scene),
    undeclared: stage.phase === "roll" || stage.phase === "resolve" ? named(able.filter(isSilent)) : [],
    pings: [...new Set(pings.filter((id) => id !== undefined))],
  };
}
