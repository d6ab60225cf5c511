import { ensureActor, ensureNamed, previewActor } from "../src/engine/actors.js";
import { editLine, findLastLine } from "../src/features/speech/editing.js";
import { findWalkOn, speak, walkOn } from "../src/features/speech/play.js";
import { editForm, editLineControl, speakControl, speechForm } from "../src/features/speech/screens.js";
import { boolean, text } from "../src/kit/options.js";
import { limits } from "../src/model/limits.js";
import { onForm } from "./shared/forms.js";
import { type CommandSet, command, on } from "./shared/kit.js";
import { LONG_TEXT } from "./shared/options.js";
import { controlled, type Names } from "./shared/suggest.js";

const speakers: Names = (ctx, ...asked) => [...(ctx.isGm ? ["Narrator"] : []), ...controlled(ctx, ...asked)];

export const sayCommands: CommandSet = {
  command: command({
    name: "say",
    description: "Speak or act as a character, with rolls in the text",
    options: {
      text: text("Such as: I jump. [[Swiftness]] Leave this out to write in a form", limits.speech),
      as: text("Which of your characters speaks. A GM may give any name, such as Narrator", LONG_TEXT, speakers),
      edit: boolean("Change the words of your last line here"),
    },
    run(ctx, { text, as, edit }) {
      if (edit) {
        const line = findLastLine(ctx, { as });
        return text === undefined ? { modal: editForm(ctx, line) } : editLine(ctx, line, text);
      }
      if (text === undefined) return { modal: speechForm(ctx, findWalkOn(ctx, as) ?? previewActor(ctx, as)) };
      return speak(ctx, findWalkOn(ctx, as) ?? ensureActor(ctx, as), text);
    },
  }),
  controls: [
    on(speakControl, (ctx, { character }, { fields: { name, text = "" } }) =>
      speak(ctx, name === undefined ? ensureNamed(ctx, character) : walkOn(ctx, name), text),
    ),
    onForm(
      editLineControl,
      (ctx, which) => editForm(ctx, findLastLine(ctx, which)),
      (ctx, which, { text = "" }) => editLine(ctx, findLastLine(ctx, which), text),
    ),
  ],
};
