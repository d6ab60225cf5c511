import { findActor } from "../src/engine/actors.js";
import type { Context } from "../src/engine/context.js";
import { showGmScreen, showQuestionsControl, showSheet } from "../src/engine/controls.js";
import { findEvenRetired, requireSeen } from "../src/engine/lookup.js";
import { ownQuestions, repeatQuestions } from "../src/engine/questions.js";
import { rollWithControl } from "../src/features/abilities/controls.js";
import { openScene } from "../src/features/adventures/controls.js";
import { heroesOnOffer } from "../src/features/adventures/heroes.js";
import { showFoe } from "../src/features/bestiary/controls.js";
import { rollTraitControl, showFullSheetControl, showWaitingControl } from "../src/features/characters/controls.js";
import { noSheetScreen, publicRows, sheetScreen } from "../src/features/characters/home-screens.js";
import { type Sheet, seeSheet } from "../src/features/characters/sheet.js";
import { fullSheet, sheetCard } from "../src/features/characters/sheet-screens.js";
import { rollTrait } from "../src/features/rolls/play.js";
import { rollForm } from "../src/features/saved-rolls/screens.js";
import * as tracks from "../src/features/tracks/sheet-screens.js";
import { boolean } from "../src/kit/options.js";
import type { Character } from "../src/model/character.js";
import { isEntry } from "../src/model/character.js";
import { cardMessage, cardMessages } from "../src/ui/card.js";
import { draw } from "../src/ui/pictures/index.js";
import { questionPosts } from "../src/ui/prompts.js";
import { withDrawing } from "../src/ui/screen.js";
import { type CommandSet, command, on, type Reply } from "./shared/kit.js";
import { opens } from "./shared/openers.js";
import { name } from "./shared/options.js";
import { privateMessages, publicMessages } from "./shared/replies.js";
import { screen } from "./shared/screens.js";
import { anyone } from "./shared/suggest.js";

const { ownTrackControls } = tracks;

function forTheTable(ctx: Context, sheet: Sheet): Reply {
  const [card, rows] = [sheetCard(sheet), publicRows(sheet)];
  const otherwise = publicMessages(...cardMessages([fullSheet(sheet)], { rows }));
  const { drawn } = card;
  if (!drawn || !ctx.request.canAttach) return otherwise;
  return {
    async later() {
      const message = cardMessage(
        [{ ...withDrawing({ ...card, rows }, await draw(drawn.picture)), tone: "plain" }],
        rows,
      );
      return message ? publicMessages(message) : otherwise;
    },
    otherwise,
  };
}

function show(ctx: Context, typed: string | undefined, isPublic?: boolean): Reply {
  const character = typed === undefined ? findActor(ctx, undefined) : findEvenRetired(ctx, typed);
  // An NPC's numbers are never public, whatever was asked.
  if (isPublic && character && !character.npc) return forTheTable(ctx, seeSheet(ctx, character, true));
  return { screen: showSheet.id({ character: character?.id }) };
}

/** A GM most likely came to someone else's sheet from their own screens. */
function wayBack({ isGm, member }: Context, character: Character): string | undefined {
  if (!isGm || character.playerId === member.id) return undefined;
  return isEntry(character) ? showFoe.id({ foe: character.id }) : showGmScreen.id({});
}

export const sheetCommands: CommandSet = {
  command: command({
    name: "sheet",
    description: "Your character: roll, use things, and keep gear, abilities and notes",
    options: { character: name("Whose sheet, if not your own", anyone), public: boolean("Show it to the whole table") },
    run: (ctx, options) => show(ctx, options.character, options.public),
  }),
  controls: [
    screen(showSheet, (ctx, { character: id }) => {
      const character = id === undefined ? findActor(ctx, undefined) : requireSeen(ctx, id);
      if (character) return { ...sheetScreen(ctx, seeSheet(ctx, character)), back: wayBack(ctx, character) };
      return noSheetScreen(ctx, !ctx.isGm && heroesOnOffer(ctx).length > 0 && openScene.id({}));
    }),
    on(showFullSheetControl, (ctx, { character }) =>
      privateMessages(...cardMessages([fullSheet(seeSheet(ctx, requireSeen(ctx, character)))])),
    ),
    on(rollTraitControl, (ctx, { character, trait }, { picked: [picked = ""] }) =>
      rollTrait(ctx, character, trait ?? picked),
    ),
    opens(rollWithControl, "roll", rollForm),
    on(showWaitingControl, (ctx, { character }) => ({ posts: questionPosts(repeatQuestions(ctx, character)) })),
    on(showQuestionsControl, (ctx) => ({ posts: questionPosts(ownQuestions(ctx)) })),
    screen(ownTrackControls.all, tracks.tracksScreen),
    screen(ownTrackControls.show, tracks.trackScreen),
    opens(ownTrackControls.step, "track add", tracks.stepOpening),
    opens(ownTrackControls.add, "track add", tracks.addForm),
    opens(ownTrackControls.set, "track set", tracks.setForm),
    opens(ownTrackControls.give, "track give", tracks.giveForm),
    opens(ownTrackControls.test, "track test", tracks.testForm),
  ],
  menus: [
    { name: "Sheet", on: "member", run: (ctx, { id }) => show(ctx, id === ctx.member.id ? undefined : `<@${id}>`) },
  ],
};
