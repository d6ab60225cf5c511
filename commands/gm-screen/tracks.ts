/** The screens and forms that keep clocks and tracks. */

import type { Context } from "../../src/engine/context.js";
import { showTracks } from "../../src/engine/controls.js";
import { ALL } from "../../src/engine/enrolment.js";
import { knownTables } from "../../src/engine/random-tables.js";
import { requireGm } from "../../src/engine/rights.js";
import * as controls from "../../src/features/tracks/controls.js";
import { NEVER } from "../../src/features/tracks/making.js";
import { requireKnownTrack, trackScreen, tracksScreen } from "../../src/features/tracks/screens.js";
import type { Control } from "../../src/kit/control.js";
import { limits } from "../../src/model/limits.js";
import type { Track } from "../../src/model/tracks.js";
import { testOf } from "../../src/rules/tracks.js";
import { nameOnSheet } from "../../src/rules/traits.js";
import * as part from "../../src/ui/form-parts.js";
import { entriesOf, type Opening } from "../../src/ui/opening.js";
import type { Handlers } from "../shared/kit.js";
import { type Opener, opens } from "../shared/openers.js";
import { screen, standingFor } from "../shared/screens.js";
import { namesOf } from "../shared/suggest.js";
import { optionalLine, who } from "./parts.js";

const USUAL_CLOCK = 6;
const SECRET = { label: "Secret", detail: "Only GMs see it, and it changes no dice" };
const RESETS = { [NEVER]: "Never", rest: "At a rest", encounter: "After an encounter", session: "As a session starts" };

/** An opener that gives its action the track's name. */
function changes<Args extends { track: string }>(
  control: Control<Args>,
  action: string,
  design: (track: Track, ctx: Context, args: Args) => Opening,
): Opener {
  return opens(control, action, (ctx, args) => {
    requireGm(ctx, "change a track");
    const track = requireKnownTrack(ctx, args.track);
    const opening = design(track, ctx, args);
    return { ...opening, given: { name: track.name, ...opening.given } };
  });
}

function clockForm(ctx: Context): Opening {
  requireGm(ctx, "make a clock");
  const parts = [
    part.line({ id: "name", label: "Name", placeholder: "The guards arrive", longest: limits.name }),
    part.line({ id: "max", label: "Segments", value: USUAL_CLOCK }),
    part.checkbox({ id: "secret", label: SECRET.label, hint: SECRET.detail }),
  ];
  return { given: { party: true }, form: { title: "A new clock", parts } };
}

function sizeParts(track?: Track): part.Part[] {
  return [
    part.line({ id: track ? "rename" : "name", label: "Name", value: track?.name, longest: limits.name }),
    optionalLine("max", "Stops at", { value: track?.max, placeholder: "No end" }),
    optionalLine("start", "Starts at", { value: track?.start || undefined, placeholder: "0" }),
    optionalLine("min", "Goes down to", { value: track?.min, placeholder: "0, or lower such as -10" }),
    part.switches("It is", [
      { value: "party", label: "The party's", detail: "One value for all, and not one each", chosen: track?.party },
      { value: "secret", ...SECRET, chosen: track?.secret },
    ]),
  ];
}

function rulesForm(track: Track, { rules: { sheet } }: Context): Opening {
  const { trait, rise, fall } = testOf(track);
  const resets = Object.entries(RESETS).map(([value, label]) => ({
    value,
    label,
    chosen: value === (track.resets ?? NEVER),
  }));
  const tests = [
    part.menu({
      id: "trait",
      label: "A test rolls",
      entries: entriesOf(sheet.traits, nameOnSheet(trait, sheet)),
      optional: true,
    }),
    part.line({ id: "rise", label: "Added when a test is lost", value: rise }),
    part.line({ id: "fall", label: "Taken off when a test is held", value: fall }),
  ];
  const parts = [
    optionalLine("per-day", "Added each day", { value: track.perDay, placeholder: "0, or it may be negative" }),
    part.menu({ id: "resets", label: "Goes back to its start", entries: resets }),
    ...(track.party ? [] : tests),
  ];
  return { form: { title: track.name, parts }, edits: true, cleared: { "per-day": 0 } };
}

function newStateForm({ name }: Track, ctx: Context): Opening {
  const tables = entriesOf(namesOf(knownTables(ctx)));
  const parts = [
    part.line({ id: "state", label: "Name", placeholder: "Starving", longest: limits.name }),
    part.line({ id: "from", label: "Begins at", hint: "It lasts until the next state" }),
    part.text({
      id: "does",
      label: "What it does",
      placeholder: "-1 all; -2 Might; damage 2",
      longest: limits.ruleLine,
      optional: true,
    }),
    tables.length > 0 &&
      part.menu({ id: "table", label: "Table to roll when it is reached", entries: tables, optional: true }),
  ];
  return { form: { title: `A state of ${name}`, parts } };
}

function testForm({ name }: Track, ctx: Context): Opening {
  const parts = [
    part.line({ id: "dice", label: "The threat's dice" }),
    who(ctx),
    ctx.rules.mastery === "on" && part.checkbox({ id: "mastered", label: "Its dice are Mastered" }),
  ];
  return { given: { target: ALL }, form: { title: `A test of ${name}`, parts } };
}

export const trackScreenControls: Handlers = [
  standingFor("track list", screen(showTracks, tracksScreen)),
  screen(controls.showTrack, trackScreen),
  opens(controls.newClockControl, "track create", clockForm),
  opens(controls.newTrackControl, "track create", (ctx) => {
    requireGm(ctx, "make a track");
    return { form: { title: "A new track", parts: sizeParts() } };
  }),
  changes(controls.tickControl, "track add", (_, __, { by }) => ({ given: { amount: by } })),
  changes(controls.setValueControl, "track set", ({ name, party }, ctx) => ({
    given: party ? {} : { target: ALL },
    form: { title: `Set ${name}`, parts: [part.line({ id: "value", label: "New value" }), !party && who(ctx)] },
  })),
  changes(controls.callTestControl, "track test", testForm),
  changes(controls.editControl, "track edit", (track) => ({
    form: { title: track.name, parts: sizeParts(track) },
    edits: true,
    cleared: { max: 0, start: 0, min: 0 },
  })),
  changes(controls.editRulesControl, "track edit", rulesForm),
  changes(controls.addStateControl, "track state", newStateForm),
  changes(controls.editStateControl, "track state", (_, __, { from }) => ({ given: { from } })),
  changes(controls.deleteControl, "track delete", () => ({})),
];
