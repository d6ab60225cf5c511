/** The list of tracks, the screen of each, and the form that a state is written in. */

import { findActor } from "../../engine/actors.js";
import { type Context, Stale } from "../../engine/context.js";
import { showCampaign, showGmScreen, showTracks } from "../../engine/controls.js";
import { party } from "../../engine/lookup.js";
import { clip } from "../../kit/clip.js";
import type { Modal, Row } from "../../kit/message.js";
import { limits } from "../../model/limits.js";
import { capitalised } from "../../model/names.js";
import type { Track } from "../../model/tracks.js";
import { effectsOf } from "../../rules/effects.js";
import { writeLine } from "../../rules/rule-line/write.js";
import { maxOf, minOf, readingOf } from "../../rules/tracks.js";
import { numeral } from "../../rules/words.js";
import { type Button, button, buttons, ways, waysTo } from "../../ui/components.js";
import { textModal } from "../../ui/form-parts.js";
import { type Paged, pageOf, type Screen } from "../../ui/screen.js";
import { bold, dotted, lineText, plain, small } from "../../ui/text.js";
import * as controls from "./controls.js";
import { knownTracks } from "./definitions.js";
import { NO_STATE } from "./making.js";
import { readingWords, stateLines, termsOf } from "./words.js";

const TRACKS_A_PAGE = 6;
/** What a phone fits beside − and +. */
const NAME_IN_A_ROW = 22;

export function requireKnownTrack(ctx: Context, id: string): Track {
  const track = knownTracks(ctx).find((one) => one.id === id);
  if (!track) throw new Stale("That track is no longer here.");
  return track;
}

/** With the party's value, or that of the member's own character. */
function titleOf(ctx: Context, track: Track): string {
  const own = findActor(ctx, undefined);
  return !track.hidden && (track.party || own) ? readingWords(readingOf(ctx.rules, track, own)) : track.name;
}

const termsLine = ({ rules }: Context, track: Track): string =>
  small(plain(capitalised(`${track.hidden ? "switched off, " : ""}${termsOf(track, rules)}`)));

/** A GM's − and + for a party track. One that would pass its end is greyed out. */
function ticks({ rules, isGm }: Context, track: Track): Button[] {
  if (!isGm || !track.party || track.hidden) return [];
  const { value } = readingOf(rules, track, undefined);
  const tick = (sign: string, by: number, end: number): Button => ({
    ...button(sign, controls.tickControl.id({ track: track.id, by })),
    disabled: value === end || undefined,
  });
  return [tick("−", -1, minOf(track)), tick("+", 1, maxOf(track))];
}

function tickRow(ctx: Context, track: Track): Row[] {
  const both = ticks(ctx, track);
  const open = button(clip(track.name, NAME_IN_A_ROW), controls.showTrack.id({ track: track.id }));
  return both.length > 0 ? buttons(...both, open) : [];
}

export function tracksScreen(ctx: Context, { page }: Paged): Screen {
  const all = knownTracks(ctx).toSorted((a, b) => +!a.party - +!b.party);
  const { shown, line, turns } = pageOf(all, TRACKS_A_PAGE, page, (to) => showTracks.id({ page: to }));
  const none =
    "None yet. A clock counts toward something that is coming. A track is any number, such as hunger or coin.";
  const lines = shown.flatMap((track) => [bold(titleOf(ctx, track)), termsLine(ctx, track)]);
  return {
    heading: "Clocks and tracks",
    groups: [all.length > 0 ? [...lines, line] : [none]],
    rows: [
      ...shown.flatMap((track) => tickRow(ctx, track)),
      ...buttons(
        ctx.isGm && button("New clock", controls.newClockControl.id({}), all.length === 0 ? "main" : "plain"),
        ctx.isGm && button("New track", controls.newTrackControl.id({})),
      ),
      ...waysTo("Open one", all, (track) => controls.showTrack.id({ track })),
      ...buttons(...turns),
    ],
    back: ctx.isGm ? showGmScreen.id({}) : showCampaign.id({}),
  };
}

export function trackScreen(ctx: Context, ref: { track: string }): Screen {
  const { rules, isGm } = ctx;
  const track = requireKnownTrack(ctx, ref.track);
  const holders = isGm && !track.party && !track.hidden ? party(ctx, true) : [];
  const values = holders.map((one) => `${bold(one.name)} ${numeral(readingOf(rules, track, one).value)}`);
  const changes = [
    { label: "Name and size", id: controls.editControl.id(ref) },
    { label: track.party ? "Days and resets" : "Days, resets and tests", id: controls.editRulesControl.id(ref) },
    track.states.length < limits.trackStates && { label: "Add a state", id: controls.addStateControl.id(ref) },
    ...track.states.map(({ name, from }) => ({
      label: name,
      detail: `The state from ${numeral(from)}`,
      id: controls.editStateControl.id({ ...ref, from }),
    })),
    { label: "Delete", id: controls.deleteControl.id(ref) },
  ];
  const rows = [
    ...buttons(
      ...ticks(ctx, track),
      (holders.length > 0 || (track.party && !track.hidden)) && button("Set", controls.setValueControl.id(ref)),
      holders.length > 0 && button("Call a test", controls.callTestControl.id(ref)),
    ),
    ...ways("Edit", changes),
  ];
  return {
    heading: plain(titleOf(ctx, track)),
    groups: [[termsLine(ctx, track), ...stateLines(track, rules).map((line) => lineText(line))], [dotted(values)]],
    rows: isGm ? rows : [],
    back: showTracks.id({}),
  };
}

/** All that the state does is shown as one rule line, however it was given. */
export function stateForm({ id, name, states }: Track, from: number): Modal {
  const state = states.find((one) => one.from === from);
  const line = state && writeLine(effectsOf(state));
  return textModal(
    `${name} from ${numeral(from)}`,
    controls.saveStateControl.id({ track: id, from }),
    {
      id: "name",
      label: "Name",
      hint: `What to call it, or ${NO_STATE} to remove the state`,
      value: state?.name,
      longest: limits.name,
      short: true,
    },
    {
      id: "does",
      label: "What it does",
      hint: "Phrases with ; between. Some last with the state, and some happen when it is reached.",
      placeholder: "-1 all; damage 2",
      value: line || undefined,
      longest: limits.ruleLine,
      optional: true,
    },
  );
}
