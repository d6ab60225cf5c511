import type { Viewer } from "../src/engine/audience.js";
import { ONLOOKER } from "../src/engine/audience.js";
import type { Context } from "../src/engine/context.js";
import { endSession, findSession, type Session, startSession } from "../src/features/sessions/play.js";
import { recapOf } from "../src/features/sessions/recap.js";
import { ownRecap, recapCard } from "../src/features/sessions/screens.js";
import { integer } from "../src/kit/options.js";
import { type CommandSet, command, group, on, type Reply } from "./shared/kit.js";
import { name } from "./shared/options.js";
import { privateMessages, publicMessages } from "./shared/replies.js";

const MOST_SESSIONS = 1_000_000;

function recap(session: Session, occasion: "start" | "end" | "own", viewer: Viewer = ONLOOKER): Reply {
  const post = occasion === "own" ? privateMessages : publicMessages;
  return { later: async ({ step }) => post(...recapCard(session, await recapOf(step, session, viewer), occasion)) };
}

const forTheMember = (ctx: Context, number?: number): Reply => recap(findSession(ctx, number), "own", ctx.viewer);

export const sessionCommands: CommandSet = {
  command: group("session", "Mark an evening's play, and recall it", [
    command({
      name: "start",
      description: "For a GM: begin a session, with a recap of the last",
      options: { name: name("What to call it") },
      run(ctx, options) {
        const previous = startSession(ctx, options.name);
        return previous && recap(previous, "start");
      },
    }),
    command({
      name: "end",
      description: "For a GM: end the session, and post what happened",
      options: {},
      run: (ctx) => recap(endSession(ctx), "end"),
    }),
    command({
      name: "recap",
      description: "Read what happened in a session, as far as you may know it",
      options: { number: integer("Which session, if not the last that ended", 1, MOST_SESSIONS) },
      run: (ctx, { number }) => forTheMember(ctx, number),
    }),
  ]),
  controls: [on(ownRecap, (ctx, { session }) => forTheMember(ctx, session))],
};
