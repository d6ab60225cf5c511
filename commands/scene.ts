import type { Context } from "../src/engine/context.js";
import * as controls from "../src/features/adventures/controls.js";
import { goTo, markDone, playCue, requireCue, type Tap } from "../src/features/adventures/cues.js";
import { withSceneAdded, withSceneEdited } from "../src/features/adventures/editing.js";
import { findScene, requirePlace, runningScene, scenesByAdventure } from "../src/features/adventures/finding.js";
import { fightTitle, muster, readFoes, requireReady } from "../src/features/adventures/foes.js";
import { claimHero, offerHeroes } from "../src/features/adventures/heroes.js";
import { editForm, writingForm } from "../src/features/adventures/screens/forms.js";
import { heroesScreen, offerMessages } from "../src/features/adventures/screens/heroes.js";
import { shelfScreen } from "../src/features/adventures/screens/lists.js";
import { pageReached } from "../src/features/adventures/screens/pages.js";
import { sceneScreen } from "../src/features/adventures/screens/scene.js";
import type { Fight } from "../src/features/combat/encounters/finding.js";
import { noteCard } from "../src/features/notes/screens.js";
import type { Handled } from "../src/kit/reply.js";
import { cardMessages } from "../src/ui/card.js";
import type { Paged, Screen } from "../src/ui/screen.js";
import { revise } from "./adventure/saving.js";
import { start } from "./encounter/start.js";
import { onForm } from "./shared/forms.js";
import { type CommandSet, command, on } from "./shared/kit.js";
import { name } from "./shared/options.js";
import { publicMessages } from "./shared/replies.js";
import { screen } from "./shared/screens.js";
import { namesOf } from "./shared/suggest.js";

function sceneView(ctx: Context, { scene, page }: { scene?: string | undefined } & Paged): Screen {
  if (!ctx.isGm) return heroesScreen(ctx);
  const id = scene ?? runningScene(ctx)?.id;
  return id === undefined ? shelfScreen(ctx, {}) : sceneScreen(ctx, id, page);
}

function startFight(ctx: Context, tap: Tap): Handled<Context> {
  const { adventure, scene, cue } = requireCue(ctx, tap);
  const bands = readFoes(ctx, adventure, cue.value);
  const title = fightTitle(scene, bands);
  requireReady(ctx, title, bands);
  const setUp = (fight: Fight): void => muster(fight, markDone(fight, tap).adventure, cue.value);
  return start(ctx, { name: title, setUp });
}

function tapped(ctx: Context, tap: Tap): Handled<Context> {
  if (requireCue(ctx, tap).cue.kind === "foes") return startFight(ctx, tap);
  const { notes = [], picture: data } = playCue(ctx, tap);
  const { scene } = requirePlace(ctx, tap.scene);
  const picture = data && { name: "scene.webp", data, description: "A picture from the GM" };
  const posted = publicMessages(
    ...notes.flatMap((note) => noteCard(ctx, note)),
    ...(picture ? cardMessages([{ tone: "plain", picture, groups: [] }]) : []),
  );
  return { ...posted, screen: controls.openScene.id({ scene: scene.id, page: pageReached(scene, tap.cue) }) };
}

export const sceneCommands: CommandSet = {
  command: command({
    name: "scene",
    description: "For a GM: run an adventure, scene by scene. For a player: claim a ready-made hero",
    options: {
      name: name("Which scene, if not the one that play has reached", (ctx) =>
        ctx.isGm ? namesOf(scenesByAdventure(ctx).flat()) : [],
      ),
    },
    run: (ctx, options) => ({ screen: controls.openScene.id({ scene: options.name && findScene(ctx, options.name) }) }),
  }),
  controls: [
    screen(controls.openScene, sceneView),
    on(controls.tapCue, tapped),
    on(controls.goToScene, (ctx, { scene }) => {
      goTo(ctx, scene);
      return { screen: controls.openScene.id({ scene, page: 0 }) };
    }),

    onForm(controls.editScene, editForm, (ctx, { scene }, fields) => revise(ctx, withSceneEdited(ctx, scene, fields))),
    onForm(controls.writeScene, writingForm, (ctx, { after }, fields) =>
      revise(ctx, withSceneAdded(ctx, after, fields)),
    ),
    on(controls.offerControl, (ctx, { adventure }) => publicMessages(...offerMessages(offerHeroes(ctx, adventure)))),
    on(controls.claimControl, (ctx, { hero, posted }) => {
      const [update] = offerMessages(claimHero(ctx, hero));
      return posted ? { update } : {};
    }),
  ],
};
