import { ensureActor, ensureNamed, previewActor, storedId } from "../src/engine/actors.js";
import { speak } from "../src/features/speech/play.js";
import { speakControl, speechModal } from "../src/features/speech/screens.js";
import { text } from "../src/kit/options.js";
import { limits } from "../src/model/limits.js";
import { type CommandSet, command, on } from "./shared/kit.js";
import { as } from "./shared/options.js";

export const sayCommands: CommandSet = {
  command: command({
    name: "say",
    description: "Speak or act as a character, with rolls in the text",
    options: {
      text: text("Such as: I jump. [[Swiftness]] Leave this out to write in a form", limits.speech),
      as,
    },
    run(ctx, options) {
      if (options.text !== undefined) return speak(ctx, ensureActor(ctx, options.as), options.text);
      const character = previewActor(ctx, options.as);
      return { modal: speechModal({ id: storedId(ctx, character), name: character.name }) };
    },
  }),
  controls: [
    on(speakControl, (ctx, { character }, { fields }) => speak(ctx, ensureNamed(ctx, character), fields.text ?? "")),
  ],
};
