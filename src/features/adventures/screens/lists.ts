/** A campaign's adventures, and the contents of one. */

import type { Context } from "../../../engine/context.js";
import { capitalised, exactly } from "../../../model/names.js";
import { button, buttons, ways, waysTo } from "../../../ui/components.js";
import { type Paged, pageOf, type Screen } from "../../../ui/screen.js";
import { bold, plain } from "../../../ui/text.js";
import * as controls from "../controls.js";
import { adventuresOf, contentsOf, reachedIn, requireAdventure, type SceneListing, scenesFirst } from "../finding.js";
import { heroesOf } from "../heroes.js";
import { STARTER } from "../shipped.js";
import { countsOf } from "./report.js";

const PAGE = 25;
const SHELF_PAGE = 10;

export function shelfScreen(ctx: Context, { page: wanted }: Paged): Screen {
  const all = adventuresOf(ctx);
  const { shown, line, turns } = pageOf(all, SHELF_PAGE, wanted, (page) => controls.openShelf.id({ page }));
  const none = [
    `${bold(STARTER)} is ready to play: one evening, with four heroes and nothing to prepare.`,
    "Or upload your own, as Markdown. Each heading is a scene, and a block quote is read aloud.",
  ];
  const listed = shown.map(({ id, name }) => (id === all[0]?.id ? `- ${bold(name)} · running` : `- ${plain(name)}`));
  return {
    heading: "Adventures",
    groups: [all.length === 0 ? none : [...listed, line]],
    rows: [
      ...waysTo("Open an adventure", shown, (adventure) => controls.openContents.id({ adventure })),
      ...buttons(
        !exactly(STARTER, all) && button("Play the starter", controls.playStarter.id({}), all[0] ? "plain" : "main"),
        button("Upload", controls.uploadControl.id({})),
        button("Write one", controls.writeScene.id({})),
      ),
      ...buttons(...turns),
    ],
    back: all.length > 0 ? controls.openScene.id({}) : undefined,
  };
}

export function contentsScreen(ctx: Context, { adventure: id, page: wanted }: { adventure: string } & Paged): Screen {
  const adventure = requireAdventure(ctx, id);
  const contents = contentsOf(ctx.records, adventure);
  const reached = reachedIn(adventure, contents);
  const all = scenesFirst(contents);
  const place = reached ? all.indexOf(reached) : 0;
  const at = wanted ?? Math.floor(Math.max(0, place) / PAGE);
  const { shown, line, turns } = pageOf(all, PAGE, at, (page) => controls.openContents.id({ adventure: id, page }));
  const detailOf = (one: SceneListing): string | false =>
    one.appendix ? capitalised(one.appendix) : one === reached ? "Play is here" : one.marks > 0 && "✓ Played";
  const hasHeroes = heroesOf(ctx, adventure).some(({ claimed }) => !claimed);
  return {
    heading: plain(adventure.name),
    groups: [[`It has ${countsOf(adventure, contents)}.`, reached && `Play is at ${bold(reached.name)}.`, line]],
    rows: [
      ...ways(
        "Open a scene",
        shown.map((one) => ({ label: one.name, id: controls.openScene.id({ scene: one.id }), detail: detailOf(one) })),
      ),
      ...buttons(...turns),
      ...buttons(
        button("Write a scene", controls.writeScene.id({ after: reached?.id })),
        hasHeroes && button("Offer heroes", controls.offerControl.id({ adventure: id })),
        button("Export", controls.exportControl.id({ adventure: id })),
        button("Delete", controls.deleteControl.id({ adventure: id }), "grave"),
      ),
      ...buttons(button("Adventures", controls.openShelf.id({}))),
    ],
    back: controls.openScene.id({ scene: reached?.id }),
  };
}
