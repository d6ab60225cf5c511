import { pauseAnnouncement } from "../src/features/privacy/screens.js";
import { text } from "../src/kit/options.js";
import { limits } from "../src/model/limits.js";
import { type CommandSet, command } from "./shared/kit.js";

export const pauseCommands: CommandSet = {
  command: command({
    name: "pause",
    description: "Ask the table to stop or change the scene, without your name",
    options: { note: text("What to steer away from. The whole channel reads it", limits.note) },
    run: (_, { note }) => ({ announcement: pauseAnnouncement(note) }),
  }),
};
