/** The GM's card for a scene: a page of its text, a button for each thing on that page, and the way on. */

import type { Context } from "../../../engine/context.js";
import { party } from "../../../engine/lookup.js";
import { type Cue, cuesOf, isMarked, type Scene } from "../../../model/adventures.js";
import { exactly } from "../../../model/names.js";
import { readingOf } from "../../../rules/tracks.js";
import { type Button, button, buttons } from "../../../ui/components.js";
import { pageOf, type Screen } from "../../../ui/screen.js";
import { speechLines, styled } from "../../../ui/speech.js";
import { dotted, plain, small } from "../../../ui/text.js";
import { gearInLine } from "../../items/item-lines.js";
import { readCheck } from "../checks.js";
import * as controls from "../controls.js";
import { faultIn, requireClock } from "../cues.js";
import { contentsOf, type Place, requirePlace, type SceneListing, scenesAmong } from "../finding.js";
import { heroesOf } from "../heroes.js";
import { isEditable } from "./forms.js";
import { isLabelled, openingOf, type Paragraph, pageReached, pagesOf } from "./pages.js";

const LABELS: Record<Cue["kind"], string> = {
  aloud: "Read aloud",
  check: "Call",
  fear: "Fear",
  foes: "Start fight",
  loot: "Give loot",
  handout: "Hand out",
  table: "Roll table",
  clock: "Move clock",
  picture: "Show picture",
  next: "Next",
};

/** Why each line cannot be played. It is shown in place of the button. */
type Faults = Map<Cue, string | undefined>;

/** Labels and ids, of which the first that is `due` is the blue one. */
interface Step {
  label: string;
  id: string;
  due: boolean;
}

/** A Loot line that has rules in it is hard to read at a glance, and the stash says what each thing does. */
function lootInBrief([cue, another]: Cue[], faults: Faults): string | undefined {
  if (cue?.kind !== "loot" || another || faults.get(cue) || !/\bdoes:/i.test(cue.value)) return undefined;
  const things = gearInLine(cue.value).items.map(({ name, quantity = 1 }) =>
    quantity > 1 ? `${name} × ${quantity}` : name,
  );
  return `**Loot:** ${things.join(", ")}`;
}

function textOf(ctx: Context, { adventure, scene }: Place, { text, aloud, cues }: Paragraph, faults: Faults): string {
  const tick = cues.length > 0 && cues.every((cue) => isMarked(scene, cue)) ? "✓ " : "";
  if (aloud) return speechLines({ prose: [tick + text], results: [] }).join("\n");
  const clocks = cues.flatMap((cue) => {
    const clock = cue.kind === "clock" && !faults.get(cue) && requireClock(ctx, adventure, cue.value);
    const at = clock && [readingOf(ctx.rules, clock, undefined).value, clock.max].filter((one) => one !== undefined);
    return clock && at ? `${clock.name} ${at.join("/")}` : [];
  });
  const isClocks = clocks.length > 0 && clocks.length === cues.length;
  const whys = new Set(cues.flatMap((cue) => faults.get(cue) ?? []));
  const line = tick + styled(isClocks ? `**Clock:** ${clocks.join(", ")}` : (lootInBrief(cues, faults) ?? text));
  return [line, ...[...whys].slice(0, 1).map((why) => small(plain(openingOf(why, 120))))].join("\n");
}

function cueSteps({ scene }: Place, page: Paragraph[], faults: Faults): Step[] {
  const all = cuesOf(scene);
  // What was passed over is not offered again in blue. A picture comes last on the card, whenever it is shown.
  const lastDone = all.findLastIndex((cue) => cue.kind !== "picture" && isMarked(scene, cue));
  const offered = page.flatMap(({ text, cues }) =>
    cues.filter((cue) => cue.kind !== "next" && !faults.get(cue)).map((cue) => ({ cue, text })),
  );
  return offered.flatMap(({ cue, text }) => {
    const isDone = isMarked(scene, cue);
    // Loot that was given is in the stash, and a second lot would be a mistake.
    if (isDone && cue.kind === "loot") return [];
    const hasTwin = offered.some((other) => other.cue !== cue && other.cue.kind === cue.kind);
    const subject = cue.kind === "check" ? readCheck(cue.value).trait : cue.value || text;
    const label = `${isDone ? "✓ " : ""}${LABELS[cue.kind]}${hasTwin ? `: ${openingOf(subject, 20)}` : ""}`;
    const id = controls.tapCue.id({ scene: scene.id, cue: cue.id, again: isDone ? "y" : undefined });
    // A passage after the first is often for only one turn of events, so it is the GM's to choose.
    const isAside = cue.kind === "aloud" && cue !== all.find(({ kind }) => kind === "aloud");
    return { label, id, due: !isAside && all.indexOf(cue) > lastDone };
  });
}

/** The scene after it in the file, if there is one. */
function following({ id, appendix }: Scene, contents: SceneListing[]): SceneListing[] {
  const after = contents.slice(contents.findIndex((one) => one.id === id) + 1);
  return appendix ? [] : scenesAmong(after).slice(0, 1);
}

/** The way on waits for the last page, so that none is skipped. Each of several choices stands beside its own line. */
function stepsOn(ctx: Context, { scene }: Place, contents: SceneListing[], page: Paragraph[], isLast: boolean): Step[] {
  const named = cuesOf(scene).filter(({ kind }) => kind === "next");
  const isChoice = named.length > 1;
  if (!isChoice && !isLast) return [];
  const here = isChoice ? named.filter((cue) => page.some(({ cues }) => cues.includes(cue))) : named;
  const ways =
    named.length > 0
      ? [...new Set(here.flatMap(({ value }) => exactly(value, contents) ?? []))]
      : following(scene, contents);
  const { count: session, running } = ctx.records.section("sessions");
  const isEnd = isLast && !scene.appendix && ways.length === 0 && named.every(({ value }) => value === "");
  if (isEnd && running) return [{ label: "End the session", id: controls.endEvening.id({ session }), due: true }];
  return ways.map(({ id, name }) => ({
    label: isChoice ? `Next: ${name}` : "Next",
    id: controls.goToScene.id({ scene: id }),
    due: !isChoice,
  }));
}

/** Until anyone has a character, the heroes come before the story. */
function offerStep(ctx: Context, { adventure }: Place): Step[] {
  const isDue = !adventure.offered && party(ctx).length === 0 && heroesOf(ctx, adventure).length > 0;
  return isDue ? [{ label: "Offer heroes", id: controls.offerControl.id({ adventure: adventure.id }), due: true }] : [];
}

export function sceneScreen(ctx: Context, sceneId: string, wanted: number | undefined): Screen {
  const place = requirePlace(ctx, sceneId);
  const { adventure, scene } = place;
  const pages = pagesOf(scene);
  const at = Math.min(wanted ?? pageReached(scene), pages.length - 1);
  const { shown, turns } = pageOf(pages, 1, at, (page) => controls.openScene.id({ scene: sceneId, page }));
  const [page, isLast] = [shown.flat(), at === pages.length - 1];
  const faults: Faults = new Map(page.flatMap(({ cues }) => cues.map((cue) => [cue, faultIn(ctx, place, cue)])));
  const contents = contentsOf(ctx.records, adventure);

  const doing = [...offerStep(ctx, place), ...cueSteps(place, page, faults)];
  const turning = turns.map(({ label = "", custom_id: id }, turn) => ({
    label,
    id,
    due: !isLast && turn === turns.length - 1,
  }));
  const moving = stepsOn(ctx, place, contents, page, isLast);
  const main = [...doing, ...turning, ...moving].find(({ due }) => due);
  const drawn = (step: Step): Button => button(step.label, step.id, step === main ? "main" : "plain");

  const scenes = scenesAmong(contents);
  const number = scenes.findIndex(({ id }) => id === sceneId) + 1;
  const footer = dotted([
    plain(adventure.name),
    number > 0 && `scene ${number} of ${scenes.length}`,
    pages.length > 1 && `page ${at + 1} of ${pages.length}`,
  ]);
  const text = page.map((one, index) => {
    const gap = index === 0 || (isLabelled(one) && isLabelled(page[index - 1])) ? "" : "\n";
    return gap + textOf(ctx, place, one, faults);
  });
  const isPictured = [...faults.keys()].some(({ kind }) => kind === "picture");
  const data = isPictured ? ctx.records.pictures.get(scene.picture ?? "") : undefined;
  return {
    heading: plain(scene.name),
    picture: data && { name: "scene.webp", data, description: `The picture of ${scene.name}` },
    groups: [[...text, small(footer)]],
    rows: [
      ...buttons(...doing.map(drawn), ...turning.map(drawn)),
      ...buttons(
        ...moving.map(drawn),
        button("Contents", controls.openContents.id({ adventure: adventure.id })),
        isEditable(scene) && button("Edit", controls.editScene.id({ scene: sceneId })),
      ),
    ],
  };
}
