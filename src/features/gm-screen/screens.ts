/** The GM's screen: the party at a glance, and the way to all that a GM does in play. */

import type { Context } from "../../engine/context.js";
import {
  showCampaign,
  showCorrections,
  showGmScreen,
  showNotes,
  showSessions,
  showSheet,
  showStash,
  showTables,
  showTracks,
} from "../../engine/controls.js";
import { castInPlay, knownEncounters, npcsInPlay, party, requireCharacter } from "../../engine/lookup.js";
import { isInPlay } from "../../engine/questions.js";
import { requireGm } from "../../engine/rights.js";
import type { Character } from "../../model/character.js";
import { isEntry } from "../../model/character.js";
import type { Encounter } from "../../model/encounter.js";
import { sessionTitle } from "../../rules/describe.js";
import { pathOf } from "../../rules/paths.js";
import { refuse } from "../../rules/refusal.js";
import { isOn } from "../../rules/ruleset.js";
import { ownReadings, partyReadings } from "../../rules/tracks.js";
import { counted } from "../../rules/words.js";
import { button, buttons, MENU_ENTRIES, ways, waysTo } from "../../ui/components.js";
import type { Text } from "../../ui/messages.js";
import { type Paged, pageOf, type Screen } from "../../ui/screen.js";
import { bold, channel, dotted, member, plain, small } from "../../ui/text.js";
import { openScene, openShelf } from "../adventures/controls.js";
import { runningScene } from "../adventures/finding.js";
import { showFoe, showFoes } from "../bestiary/controls.js";
import { partyTrackText } from "../combat/screens/board.js";
import { statusOf, statusWords } from "../combat/status.js";
import { loadOf } from "../load/rule.js";
import { loadReading } from "../load/words.js";
import { dueWords } from "../paths/words.js";
import { readingWords } from "../tracks/words.js";
import { knownEffects } from "../tribulations/play.js";
import { showWaits } from "../waiting/controls.js";
import { seeWaits } from "../waiting/play.js";
import * as controls from "./controls.js";

const HEROES_A_PAGE = 6;
/** Any more are a tap away, under Clocks and Waiting. */
const MOST_CLOCKS = 4;
const MOST_FIGHTS = 2;

/** Everyone whom a GM can name here: the party first, then NPCs who are fighting, then players' other characters. */
export function thoseInPlay(ctx: Context): Pick<Character, "id" | "name">[] {
  const all = [...party(ctx, true), ...npcsInPlay(ctx), ...castInPlay(ctx)];
  return [...new Map(all.map((one) => [one.id, one])).values()];
}

/** How they are doing, and then in small type what a GM looks up. `calls` is how many wait on them. */
function glanceAt(ctx: Context, character: Character, calls: number = 0): Text {
  const { name, level, raises, npc } = character;
  const { rules } = ctx;
  const [load, path] = [loadOf(character, rules), pathOf(character, rules)];
  const tracks = ownReadings(character, rules, true);
  const isState = (word: string): boolean => tracks.some(({ track, state }) => !track.secret && state?.name === word);
  const status = statusWords(statusOf(ctx, character, ctx.viewer, true)).filter((word) => !isState(word));
  const details = dotted([
    !npc && `Level ${level}`,
    path?.name,
    load && loadReading(load),
    ...tracks.map(readingWords),
    calls > 0 && `${counted(calls, "call")} to answer`,
    dueWords(character, rules),
    raises > 0 && !path && `${counted(raises, "score")} to raise`,
  ]);
  return [`${calls > 0 ? "⏳ " : ""}${bold(name)} ${plain(status.join(", "))}`, !!details && small(plain(details))];
}

function fightLine({ records }: Context, { id, name, round }: Encounter): string {
  const where = records.boards.of(id)?.channelId;
  return `⚔️ ${dotted([bold(name), `Round ${round}`, where && channel(where)])}`;
}

function storyLines(ctx: Context, scene: ReturnType<typeof runningScene>): Text {
  const { count, running, name } = ctx.records.section("sessions");
  return [
    small(dotted([`Day ${ctx.day}`, running && plain(sessionTitle(count, name))])),
    scene && `📖 ${dotted([bold(scene.name), plain(scene.adventure)])}`,
    ...knownEncounters(ctx)
      .slice(-MOST_FIGHTS)
      .map((encounter) => fightLine(ctx, encounter)),
  ];
}

function clockLines({ rules }: Context): Text {
  const all = partyReadings(rules, true);
  const more = all.length - MOST_CLOCKS;
  return [
    ...all.slice(0, MOST_CLOCKS).map((one) => partyTrackText(one)),
    more > 0 && small(`and ${more} more under Clocks`),
  ];
}

export function gmScreen(ctx: Context, { page }: Paged): Screen {
  if (!ctx.isGm)
    refuse("Only a GM has this screen. Yours is /sheet, and /campaign show has the recaps, tracks and tables.");
  const { rules, records } = ctx;
  const heroes = pageOf(party(ctx, true), HEROES_A_PAGE, page, (to) => showGmScreen.id({ page: to }));
  const awaited = records.questions().flatMap((prompt) => (isInPlay(ctx, prompt) ? prompt.waitingOn : []));
  const glances = heroes.shown.flatMap((one) => glanceAt(ctx, one, awaited.filter((id) => id === one.id).length));
  const others = thoseInPlay(ctx).filter(({ id }) => !heroes.shown.some((one) => one.id === id));
  const named = [...heroes.shown, ...others].slice(0, MENU_ENTRIES);
  const [hasCast, waits] = [named.length > 0, seeWaits(ctx).length];
  const scene = runningScene(ctx);
  const award =
    rules.advancement === "points"
      ? { label: "Award XP", id: controls.xpControl.id({}) }
      : { label: "Award a level", id: controls.milestoneControl.id({}) };
  return {
    heading: "GM screen",
    groups: [
      storyLines(ctx, scene),
      glances.length > 0 ? [...glances, heroes.line] : ["No player has a character yet. Each makes one with /sheet."],
      clockLines(ctx),
    ],
    rows: [
      ...buttons(
        hasCast && button("Call", controls.callControl.id({}), "main"),
        hasCast && isOn(rules, "fear") && button("Fear", controls.fearControl.id({})),
        hasCast && button("Rest", controls.restControl.id({})),
        scene && button("Scene", openScene.id({})),
      ),
      ...buttons(
        button("Foes", showFoes.id({})),
        button("Clocks", showTracks.id({})),
        button("Tables", showTables.id({})),
        button("Notes", showNotes.id({})),
      ),
      ...waysTo("Correct a character", named, (character) => showCorrections.id({ character })),
      ...ways(
        "Loot, time, awards and more",
        [
          { label: "Let days pass", id: controls.timeControl.id({}) },
          { label: "Hand out loot", detail: "Put it in the stash, for the party to take", id: showStash.id({}) },
          hasCast && award,
          { label: "Adventures", id: openShelf.id({}) },
          { label: "Campaign", detail: "The game, house rules and files", id: showCampaign.id({}) },
        ],
        1,
      ),
      ...buttons(
        button("Session", showSessions.id({})),
        waits > 0 && button("Waiting", showWaits.id({})),
        ...heroes.turns,
      ),
    ],
  };
}

export function requireCorrectable(ctx: Context, id: string): Character {
  requireGm(ctx, "correct a character");
  return requireCharacter(ctx, id);
}

export function correctionsScreen(ctx: Context, ref: { character: string }): Screen {
  const { rules } = ctx;
  const character = requireCorrectable(ctx, ref.character);
  const hasInjuries = isOn(rules, "injuries");
  return {
    groups: [[...glanceAt(ctx, character), !!character.playerId && small(`Played by ${member(character.playerId)}`)]],
    rows: [
      ...buttons(
        button("Damage", controls.damageControl.id(ref)),
        button("Heal", controls.healControl.id(ref)),
        button("Sheet", showSheet.id(ref)),
      ),
      ...ways("Correct something", [
        isOn(rules, "fear") && { label: "Set Fear", id: controls.setFearControl.id(ref) },
        hasInjuries && { label: "Give an injury", id: controls.injureControl.id(ref) },
        hasInjuries && character.injuries.length > 0 && { label: "Cure an injury", id: controls.cureControl.id(ref) },
        { label: "Give an effect", id: controls.addEffectControl.id(ref) },
        knownEffects(ctx, character).length > 0 && { label: "End an effect", id: controls.endEffectControl.id(ref) },
        !character.npc && { label: "Level and bonuses", id: controls.adjustControl.id(ref) },
      ]),
    ],
    back: isEntry(character) ? showFoe.id({ foe: character.id }) : showGmScreen.id({}),
  };
}
