/** A resolved round, grouped by who was hit. Its button gives every action in order. */

import { change, identityOf, type Line, nameOf, say } from "../../../engine/lines.js";
import { type Events, type GameEvent, passagesOf, type Wording } from "../../../engine/passages.js";
import type { Change, Healing, Who } from "../../../model/facts.js";
import { wasFoe } from "../../../model/facts.js";
import { isFull } from "../../../rules/tracks.js";
import { counted, listed } from "../../../rules/words.js";
import type { Card } from "../../../ui/card.js";
import { button } from "../../../ui/components.js";
import type { Text } from "../../../ui/messages.js";
import { headline } from "../../../ui/story.js";
import { bold, dotted, lineText, plain, quoted, small } from "../../../ui/text.js";
import { showEntryControl } from "../../history/controls.js";
import { deedLine } from "../rounds/words.js";

type Action = Events["action-resolved"];

/** All that befell one combatant. */
interface Toll {
  who: Who;
  damage: number;
  healed: boolean;
  changes: Change[];
  down: boolean;
  /** Where the healing and the damage came from, in small type. */
  sources: string[];
  aftermath: string[];
}

const named = (who: Who): string => plain(nameOf(who));

/** `3 from Wight (of 4, despite Bram)` */
function shareOf({ who, rolled, left, thwartedBy }: Action): string {
  const thwarted = thwartedBy.length > 0 ? ` (of ${rolled}, despite ${listed(thwartedBy.map(named))})` : "";
  return `${left} from ${named(who)}${thwarted}`;
}

export function roundCard({ round }: Events["round-resolved"], events: GameEvent[], wording: Wording): Card {
  const tolls = new Map<string, Toll>();
  const tollOf = (who: Who): Toll => {
    const toll = tolls.get(identityOf(who)) ?? {
      who,
      damage: 0,
      healed: false,
      changes: [],
      down: false,
      sources: [],
      aftermath: [],
    };
    tolls.set(identityOf(who), toll);
    return toll;
  };
  const actions = events.filter((event) => event.type === "action-resolved");
  const others: GameEvent[] = [];
  for (const event of events) if (!addToToll(event, tollOf)) others.push(event);

  const [heroes, foes] = [true, false].map((hero) =>
    [...tolls.values()].filter(({ who }) => wasFoe(who) !== hero).flatMap(tollLines),
  );
  const told = others.filter((event) => event.type !== "action-resolved" || isToldInFull(event));
  const notes = actions.filter((action) => !isToldInFull(action));
  return {
    tone: "plain",
    heading: `Round ${round} is resolved`,
    button: button("Blow by blow", showEntryControl.id({ entry: wording.entry })),
    groups: [
      [...goalLines(actions), ...(foes ?? [])],
      heroes ?? [],
      [
        ...passagesOf(told, wording).flatMap((passage) => [headline(passage), passage.note && quoted(passage.note)]),
        ...notes.map(({ who, note }) => note && `${lineText(say`${who}`)}: ${quoted(note)}`),
        failureLine(actions),
      ],
    ],
  };
}

const healsHero = ({ kind, target }: Action["deed"]): boolean => kind === "heal" && target?.is === "character";

/** Attacks, thwarts, tasks, a hero's healing and failures are summed up. Any other deed is told as it is. */
const isToldInFull = ({ deed, rolled, left }: Action): boolean =>
  !["attack", "thwart", "task"].includes(deed.kind) && !healsHero(deed) && (rolled === undefined || left > 0);

/** Gives whether the event was a part of someone's toll. */
function addToToll(event: GameEvent, tollOf: (who: Who) => Toll): boolean {
  if (event.type === "action-resolved") {
    const { deed, left } = event;
    if (deed.kind === "attack" && deed.target && left > 0) tollOf(deed.target).sources.push(shareOf(event));
    if (healsHero(deed) && deed.target && left > 0) tollOf(deed.target).sources.push(`healing of ${shareOf(event)}`);
    return false;
  }
  if (event.type === "healed" && event.who.is === "character") {
    addHealing(tollOf(event.who), event.healing);
    return true;
  }
  if (event.type !== "harmed" && event.type !== "unharmed" && event.type !== "injured" && event.type !== "struck")
    return false;
  const toll = tollOf(event.who);
  if (event.type === "injured") {
    const { name, location, days } = event.injury;
    toll.aftermath.push(`🩹 ${bold(name)} (${plain(location)}), ${counted(days, "day")}`);
  } else if (event.type === "struck") {
    if (event.choice) toll.aftermath.push(`🩹 An injury to the ${plain(event.location)}, to be chosen`);
  } else if (event.armor) toll.sources.push(`armor stops ${event.armor}`);
  if (event.type !== "harmed") return true;

  const { amount, change: moved, conditions, down } = event.harm;
  if (event.cause) toll.sources.push(`${amount} from ${plain(event.cause)}`);
  toll.damage += amount;
  toll.down ||= down;
  toll.aftermath.push(...conditions.map(({ name }) => `💫 ${bold(name)}`));
  if (moved) addChange(toll, moved);
  return true;
}

function addHealing(toll: Toll, { change: moved, lifted, revived }: Healing): void {
  toll.healed = true;
  if (moved && moved.from !== moved.to) addChange(toll, moved);
  if (lifted.length > 0) toll.aftermath.push(`💚 No longer ${listed(lifted.map(plain))}`);
  if (revived) toll.aftermath.push("💚 Healed back from the brink");
}

/** A track's changes in one round read as one. */
function addChange({ changes }: Toll, moved: Change): void {
  const earlier = changes.find(({ name }) => name === moved.name);
  if (earlier) earlier.to = moved.to;
  else changes.push({ ...moved });
}

function tollLines({ who, damage, healed, changes, down, sources, aftermath }: Toll): Text {
  const name = lineText(say`${who}`);
  const from = dotted(sources);
  if (who.is !== "character") {
    const [only, another] = sources;
    // One plain blow fits on the line.
    const isOneBlow = only !== undefined && another === undefined && only.startsWith(`${damage} `);
    const fate = damage === 0 ? "takes no damage" : `takes ${isOneBlow ? only : damage}${down ? ": **down**" : ""}`;
    return [`${down ? "☠️" : "⚔️"} ${name} ${fate}`, !isOneBlow && from !== "" && small(from)];
  }
  const readings = changes.map((one): Line => change(one)).map((line) => lineText(line, plain));
  const icon = down ? "☠️" : damage > 0 ? "💥" : healed ? "💚" : "🛡️";
  return [
    `${icon} ${dotted([name, ...readings, damage === 0 && !healed && "no damage", down && "on the **brink**"])}`,
    from !== "" && small(from),
    ...aftermath,
  ];
}

function goalLines(actions: Action[]): Text {
  const names = new Set(actions.flatMap(({ goal }) => goal?.name ?? []));
  return [...names].flatMap((name) => {
    const tasks = actions.filter(({ goal }) => goal?.name === name);
    const goal = tasks.at(-1)?.goal;
    if (!goal) return [];
    const from = goal.value - tasks.reduce((sum, { left }) => sum + left, 0);
    const progress = lineText(change({ name, from, to: goal.value }));
    return [
      `🎯 ${progress}${goal.max === undefined ? "" : ` of ${goal.max}`}${isFull(goal) ? ". The goal is reached!" : ""}`,
      small(dotted(tasks.map(shareOf))),
    ];
  });
}

/** What came to nothing. A thwart that cancelled something is named beside what it cancelled. */
function failureLine(actions: Action[]): string | false {
  const rolled = actions.filter((action) => action.rolled !== undefined);
  const stopped = rolled.filter(({ left, thwartedBy }) => left === 0 && thwartedBy.length > 0);
  const missed = rolled.filter(({ rolled: count, deed }) => count === 0 && deed.kind === "attack");
  const idle = rolled.filter(({ rolled: count, left, deed }) =>
    deed.kind === "thwart" ? left === count : count === 0 && deed.kind !== "attack",
  );
  const parts = [
    ...stopped.map(({ who, thwartedBy }) => `${listed(thwartedBy.map(named))} stopped ${named(who)}`),
    missed.length > 0 && `${listed([...new Set(missed.map(({ who }) => named(who)))])} missed`,
    ...idle.map(({ who, deed, rolled: count }) =>
      count === 0 || !deed.target
        ? `${named(who)} failed to ${lineText(deedLine(deed), plain)}`
        : `${named(who)} had nothing of ${named(deed.target)}'s to stop`,
    ),
  ];
  return dotted(parts) !== "" && small(dotted(parts));
}
