/** An encounter as everyone may see it, the calls that hand it on, and the fuller view that a member gets in private. */
import type { Character } from "../../rules/character.js";
import { ENVIRONMENT, type Encounter, type Goal, placeOf } from "../../rules/encounter.js";
import { isDown } from "../../rules/health.js";
import type { Line } from "../../store/entry.js";
import { ENVIRONMENT_NAME } from "../enrolment.js";
import { keeperOf } from "../questions.js";
import { EVERYONE, hidesSomeone, maySee, type SeenLine, seeLine, type Viewer } from "../secrets.js";
import { standingOf } from "../standing.js";
import { say, series, strong } from "../story.js";
import { actionsOf, deedOf, waitOf } from "./actions.js";
import { combatantsOf, inTurn, isAttended, orderOf, type Scene } from "./combatants.js";
import { type EncounterRef, refOfEncounter } from "./finding.js";

/** What decides which buttons an encounter shows. */
export interface Stage extends EncounterRef {
  combat: Encounter["combat"];
  begun: boolean;
  phase: Encounter["phase"];
  repeats: boolean;
  bonds: boolean;
}

export interface BoardRow {
  id: string;
  name: string;
  npc: boolean;
  hidden: boolean;
  down: boolean;
  initiative: number | undefined;
  inTurn: boolean;
  standing: string[];
  actions: { deed: SeenLine; successes: number | undefined }[];
}

export interface Board {
  stage: Stage;
  name: string;
  round: number;
  goals: Goal[];
  rows: BoardRow[];
  /** Names, or "the GM". */
  waitingOn: string[];
}

export interface Handover {
  stage: Stage;
  channelId: string | undefined;
  line: SeenLine;
  pings: string[];
}

const THE_GM = "the GM";

export function stageOf({ rules }: Scene, encounter: Encounter): Stage {
  const { combat, begun, phase, round } = encounter;
  return { ...refOfEncounter(encounter), combat, begun, phase, repeats: round > 1, bonds: rules.bonds === "on" };
}

/** `viewer` is everyone, unless the board is to be shown in private. */
export function seeBoard(scene: Scene, encounter: Encounter, viewer: Viewer = EVERYONE): Board {
  const { records, rules } = scene;
  const declared = (id: string): BoardRow["actions"] =>
    actionsOf(encounter, id)
      .map((action) => ({ deed: deedOf(records, action), successes: action.successes }))
      .filter(({ deed }) => viewer.isGm || !hidesSomeone(deed))
      .map(({ deed, successes }) => ({ deed: seeLine(deed, viewer), successes }));
  const ordered =
    encounter.combat === "initiative"
      ? orderOf(scene, encounter)
          .flat()
          .map(({ character }) => character)
      : combatantsOf(records, encounter).toSorted((a, b) => +!!a.npc - +!!b.npc);

  const rows = ordered
    .filter((character) => maySee(character, viewer))
    .map((character): BoardRow => {
      const { id, name, npc } = character;
      const numbers = viewer.isGm || !npc;
      const place = placeOf(encounter, id);
      const aided = rules.bonds === "on" && !encounter.ended && place?.aid !== "unspent" ? ["aid used"] : [];
      return {
        id,
        name,
        npc: !!npc,
        hidden: !!npc?.hidden,
        down: isDown(character, rules),
        initiative: numbers ? place?.initiative : undefined,
        inTurn: encounter.turn.includes(id),
        standing: [
          ...(viewer.isGm && npc ? [`pool ${npc.pool}`] : []),
          ...standingOf(character, rules, numbers),
          ...aided,
        ],
        actions: declared(id),
      };
    });
  const environment = {
    id: ENVIRONMENT,
    name: ENVIRONMENT_NAME,
    npc: true,
    hidden: false,
    down: false,
    initiative: undefined,
    inTurn: false,
    standing: [],
    actions: declared(ENVIRONMENT),
  };

  const { players, gm } = awaitedIn(scene, encounter);
  const defending = records
    .promptsIn(encounter.id)
    .filter(({ kind }) => kind !== "overexert")
    .flatMap(({ waitingOn }) => waitingOn);
  const asked = defending.flatMap((id) => records.characters.get(id) ?? []).filter(({ npc }) => !npc);
  const waitingOn = [...new Set([...asked, ...players])].map(({ name }) => name);
  const { name, round, goals } = encounter;
  return {
    stage: stageOf(scene, encounter),
    name,
    round,
    goals,
    rows: environment.actions.length > 0 ? [...rows, environment] : rows,
    waitingOn: gm ? [...waitingOn, THE_GM] : waitingOn,
  };
}

function awaitedIn(scene: Scene, encounter: Encounter): { players: Character[]; gm: boolean } {
  if (encounter.combat === "rounds") return waitOf(scene, encounter);
  const players = inTurn(scene.records, encounter).filter(({ npc }) => !npc);
  const present = players.filter(isAttended);
  return { players: present, gm: players.length === 0 || present.length < players.length };
}

/** An edit notifies nobody, so each handover is a new message that pings those who are next. */
export function seeHandover(scene: Scene, encounter: Encounter): Handover | undefined {
  if (encounter.ended || (encounter.combat === "initiative" && !encounter.begun)) return undefined;
  const { players, gm } = awaitedIn(scene, encounter);
  const pings = [...players.map((character) => keeperOf(character, encounter.gmId)), gm ? encounter.gmId : undefined];
  return {
    stage: stageOf(scene, encounter),
    channelId: scene.records.boards.of(encounter.id)?.channelId || undefined,
    line: seeLine(
      say`${strong(`Round ${encounter.round}`)}: ${callOf(scene, encounter, players)}${remarkOn(scene, encounter)}`,
      EVERYONE,
    ),
    pings: [...new Set(pings.filter((id) => id !== undefined))],
  };
}

/** What the GM might otherwise miss. */
function remarkOn({ records, rules }: Scene, encounter: Encounter): Line {
  const seen = combatantsOf(records, encounter).filter((character) => maySee(character, EVERYONE));
  const standing = seen.filter((character) => !isDown(character, rules));
  if (seen.some(({ npc }) => npc) && !standing.some(({ npc }) => npc)) return say` Every opponent in sight is down.`;
  if (encounter.combat === "initiative" || encounter.phase === "declare") return [];
  const silent = standing.filter(({ id, away }) => !away && actionsOf(encounter, id).length === 0);
  return silent.length > 0 ? say` Nothing is declared for ${series(silent)}.` : [];
}

function callOf({ records }: Scene, encounter: Encounter, players: Character[]): Line {
  if (encounter.combat === "initiative") {
    const acting = inTurn(records, encounter);
    if (acting.length === 0) return say`nobody can act.`;
    if (acting.some(({ npc }) => npc?.hidden)) return say`the GM's turn.`;
    return say`${series(acting)}, your turn${acting.length > 1 && ", shared"}.`;
  }
  if (encounter.phase === "declare") return say`declare your actions.`;
  if (encounter.phase === "resolve") return say`all is rolled, and the GM can resolve.`;
  return players.length > 0 ? say`${series(players)}, your roll.` : say`the GM can roll for the rest.`;
}
