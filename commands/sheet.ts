import { showQuestionsControl } from "../src/engine/controls.js";
import { requireCharacter } from "../src/engine/lookup.js";
import { ownQuestions, repeatQuestions } from "../src/engine/questions.js";
import { openSheet, type Sheet, seeSheet } from "../src/features/characters/sheet.js";
import * as screens from "../src/features/characters/sheet-screens.js";
import { rollTrait } from "../src/features/rolls/play.js";
import { boolean } from "../src/kit/options.js";
import type { Post } from "../src/kit/reply.js";
import { cardMessage, cardMessages } from "../src/ui/card.js";
import { draw } from "../src/ui/pictures/index.js";
import { questionPosts } from "../src/ui/prompts.js";
import { type CommandSet, command, on } from "./shared/kit.js";
import { name } from "./shared/options.js";
import { anyone } from "./shared/suggest.js";

function inFull(sheet: Sheet, isPrivate: boolean): Post[] {
  const messages = cardMessages([screens.fullSheet(sheet)], { rows: screens.sheetRows(sheet, true) });
  return messages.map((message) => ({ message, private: isPrivate }));
}

export const sheetCommands: CommandSet = {
  command: command({
    name: "sheet",
    description: "Show a character's scores, today's dice, and all that ails them",
    options: { character: name("Whose sheet, if not your own", anyone), public: boolean("Show it to the whole table") },
    run(ctx, options) {
      const sheet = openSheet(ctx, options.character, options.public ?? false);
      // An NPC's numbers are never public, whatever was asked.
      const isPrivate = !options.public || sheet.character.npc !== undefined;
      const otherwise = inFull(sheet, isPrivate);
      if (sheet.character.npc || !ctx.request.canAttach) return { posts: otherwise };
      return {
        async later() {
          const brief = screens.briefSheet(sheet, await draw(screens.cardOf(sheet)));
          const message = cardMessage([brief], screens.sheetRows(sheet, false));
          return { posts: message ? [{ message, private: isPrivate }] : otherwise };
        },
        otherwise,
      };
    },
  }),
  controls: [
    on(screens.showFullSheetControl, (ctx, { character }) => ({
      posts: inFull(seeSheet(ctx, requireCharacter(ctx, character)), true),
    })),
    on(screens.rollTraitControl, (ctx, { character }, { picked: [trait = ""] }) => rollTrait(ctx, character, trait)),
    on(screens.showWaitingControl, (ctx, { character }) => ({ posts: questionPosts(repeatQuestions(ctx, character)) })),
    on(showQuestionsControl, (ctx) => ({ posts: questionPosts(ownQuestions(ctx)) })),
  ],
};
