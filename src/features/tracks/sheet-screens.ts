/** A character's tracks, with − and +, and what else can be done with one. */

import { z } from "zod";
import { actingAs, requireControlled } from "../../engine/actors.js";
import type { Context } from "../../engine/context.js";
import { numberArgument, showSheet } from "../../engine/controls.js";
import { party } from "../../engine/lookup.js";
import { mayEditSheets } from "../../engine/rights.js";
import { control } from "../../kit/control.js";
import type { Row } from "../../kit/message.js";
import type { Character } from "../../model/character.js";
import { idSchema } from "../../model/shapes.js";
import { refuse } from "../../rules/refusal.js";
import { isOn } from "../../rules/ruleset.js";
import { isBurden, maxOf, minOf, ownReadings, partyReadings, type TrackReading } from "../../rules/tracks.js";
import { button, buttons } from "../../ui/components.js";
import * as part from "../../ui/form-parts.js";
import { entriesOf, type Opening } from "../../ui/opening.js";
import { type Paged, pageOf, type Screen } from "../../ui/screen.js";
import { lineText, plain } from "../../ui/text.js";
import { counterpartsOf } from "./giving.js";
import { readingWords, stateLines } from "./words.js";

interface Which {
  character: string;
  track: string;
}

const which = { character: idSchema, track: idSchema };

export const ownTrackControls = {
  all: control("own-tracks", { character: idSchema, page: numberArgument.optional() }),
  show: control("own-track", which),
  step: control("track-step", { ...which, way: z.enum(["up", "down"]) }),
  add: control("own-track-add", which),
  set: control("own-track-set", which),
  give: control("track-give", which),
  test: control("own-track-test", which),
};

const PAGE = 6;

export const readingsFor = ({ rules, isGm }: Context, character: Character): TrackReading[] => [
  ...ownReadings(character, rules, isGm),
  ...(character.npc ? [] : partyReadings(rules, isGm)),
];

const maySpend = (ctx: Context, { track }: TrackReading): boolean => mayEditSheets(ctx) || !isBurden(track);

/** At an end of the track its button stays, greyed, so that the others do not move under a finger. */
function steps(ctx: Context, ref: Which, reading: TrackReading): Parameters<typeof buttons> {
  const { track, value } = reading;
  return [
    maySpend(ctx, reading) && {
      ...button("−", ownTrackControls.step.id({ ...ref, way: "down" })),
      disabled: value <= minOf(track),
    },
    mayEditSheets(ctx) && {
      ...button("+", ownTrackControls.step.id({ ...ref, way: "up" })),
      disabled: value >= maxOf(track),
    },
  ];
}

export function trackRow(ctx: Context, { id }: Character, reading: TrackReading): Row[] {
  const ref = { character: id, track: reading.track.id };
  return buttons(...steps(ctx, ref, reading), button(readingWords(reading), ownTrackControls.show.id(ref)));
}

export function tracksScreen(ctx: Context, asked: { character: string } & Paged): Screen {
  const character = requireControlled(ctx, asked.character);
  const idOf = (page: number): string => ownTrackControls.all.id({ ...asked, page });
  const { shown, line, turns } = pageOf(readingsFor(ctx, character), PAGE, asked.page, idOf);
  return {
    heading: `${plain(character.name)}: tracks`,
    groups: [[line]],
    rows: [...shown.flatMap((reading) => trackRow(ctx, character, reading)), ...buttons(...turns)],
    back: showSheet.id(asked),
  };
}

function readingAt(ctx: Context, { character, track }: Which): TrackReading {
  const readings = readingsFor(ctx, requireControlled(ctx, character));
  return readings.find((one) => one.track.id === track) ?? refuse("That track is no longer in play.");
}

export function trackScreen(ctx: Context, ref: Which): Screen {
  const reading = readingAt(ctx, ref);
  const { track } = reading;
  const isOpen = mayEditSheets(ctx);
  return {
    heading: plain(readingWords(reading)),
    groups: [
      [
        plain(track.party ? "The party's" : requireControlled(ctx, ref.character).name),
        ...stateLines(track, ctx.rules).map((line) => lineText(line)),
      ],
    ],
    rows: buttons(
      ...steps(ctx, ref, reading),
      maySpend(ctx, reading) && button(isOpen ? "Add or spend" : "Spend", ownTrackControls.add.id(ref)),
      isOpen && button("Set", ownTrackControls.set.id(ref)),
      isOpen &&
        (!track.party || counterpartsOf(ctx, track).length > 0) &&
        button("Give", ownTrackControls.give.id(ref)),
      !track.party && button("Test", ownTrackControls.test.id(ref)),
    ),
    back: showSheet.id(ref),
  };
}

/** An opening of an action on that track, with a form if it has `parts`. */
function asking(ctx: Context, ref: Which, ...parts: part.Parts): Opening {
  const { name } = readingAt(ctx, ref).track;
  return { given: { name, ...actingAs(ref.character) }, form: parts.length > 0 ? { title: name, parts } : undefined };
}

export const stepOpening = (ctx: Context, { way, ...ref }: Which & { way: "up" | "down" }): Opening => ({
  given: { ...asking(ctx, ref).given, amount: way === "up" ? 1 : -1 },
});

export const addForm = (ctx: Context, ref: Which): Opening =>
  asking(ctx, ref, part.line({ id: "amount", label: "How much", hint: "A minus takes away, as in -3" }));

export const setForm = (ctx: Context, ref: Which): Opening =>
  asking(ctx, ref, part.line({ id: "value", label: "The new value", placeholder: `Now ${readingAt(ctx, ref).value}` }));

export function giveForm(ctx: Context, ref: Which): Opening {
  const { track } = readingAt(ctx, ref);
  const others = counterpartsOf(ctx, track).map(({ name }) => name);
  const people = party(ctx, true).flatMap(({ id, name }) => (track.party || id !== ref.character ? name : []));
  const entries = [...people, ...(track.party ? [] : others)].map((name) => ({ value: name, label: name }));
  return asking(
    ctx,
    ref,
    part.line({ id: "amount", label: "How much" }),
    part.menu({ id: "target", label: "To", hint: "Several characters split it evenly", entries, most: entries.length }),
    !!track.party && part.menu({ id: "into", label: "As their", entries: entriesOf(others, others[0]) }),
  );
}

export const testForm = (ctx: Context, ref: Which): Opening =>
  asking(
    ctx,
    ref,
    part.line({
      id: "dice",
      label: "The threat's dice",
      hint: "You roll against them, and the track rises if you lose",
    }),
    isOn(ctx.rules, "mastery") && part.checkbox({ id: "mastered", label: "They are Mastered" }),
  );
