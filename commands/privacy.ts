import { forget } from "../src/features/privacy/forgetting.js";
import {
  askToForget,
  forgetControl,
  forgettingPosts,
  holdingsRows,
  holdingsText,
} from "../src/features/privacy/screens.js";
import { refuse } from "../src/rules/refusal.js";
import { type CommandSet, command, group, on } from "./shared/kit.js";
import { opens } from "./shared/openers.js";
import { closed, privateText } from "./shared/replies.js";

export const privacyCommands: CommandSet = {
  command: group("privacy", "See what is stored about you, or erase it", [
    command({
      name: "show",
      description: "See what is stored about you in this server",
      options: {},
      run: () => ({ later: async (job) => privateText(await holdingsText(job.step), holdingsRows) }),
    }),
    command({
      name: "forget",
      description: "Erase your characters, names and notes from this server",
      at: "/privacy show › Erase me",
      options: {},
      run: ({ member }) => ({ posts: forgettingPosts(member.id) }),
    }),
  ]),
  controls: [
    opens(askToForget, "privacy forget"),
    on(forgetControl, (ctx, { member }) => {
      if (member !== ctx.member.id) refuse("That button is someone else's. /privacy forget gives you your own.");
      return {
        ...closed("Erasing…"),
        async later(job) {
          await forget(job);
          const words = "You are forgotten. Your characters, names and notes are erased from this server's campaigns.";
          return job.act(() => ({ ...privateText([words]), erases: true }));
        },
      };
    }),
  ],
};
