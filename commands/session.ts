import type { Viewer } from "../src/engine/audience.js";
import { ONLOOKER } from "../src/engine/audience.js";
import type { Context } from "../src/engine/context.js";
import { Stale } from "../src/engine/context.js";
import { showSessions } from "../src/engine/controls.js";
import { requireGm } from "../src/engine/rights.js";
import { endEvening } from "../src/features/adventures/controls.js";
import { endSession, findSession, type Session, startSession } from "../src/features/sessions/play.js";
import { recapOf } from "../src/features/sessions/recap.js";
import * as screens from "../src/features/sessions/screens.js";
import { integer } from "../src/kit/options.js";
import { limits } from "../src/model/limits.js";
import * as part from "../src/ui/form-parts.js";
import type { Opening } from "../src/ui/opening.js";
import { type CommandSet, command, group, on, type Reply } from "./shared/kit.js";
import { opens } from "./shared/openers.js";
import { name } from "./shared/options.js";
import { privateMessages, publicMessages } from "./shared/replies.js";
import { screen, standingFor } from "./shared/screens.js";

const MOST_SESSIONS = 1_000_000;

function recap(session: Session, occasion: "start" | "end" | "own", viewer: Viewer = ONLOOKER): Reply {
  const post = occasion === "own" ? privateMessages : publicMessages;
  return {
    later: async ({ step }) => post(...screens.recapCard(session, await recapOf(step, session, viewer), occasion)),
  };
}

const forTheMember = (ctx: Context, number?: number): Reply => recap(findSession(ctx, number), "own", ctx.viewer);

/** Starting ends a session that is running, so a button or a form that has been overtaken must not. */
function startForm(ctx: Context, { session }: { session?: number | undefined }): Opening {
  requireGm(ctx, "start a session");
  const next = ctx.records.section("sessions").count + 1;
  if ((session ?? next) !== next) throw new Stale(`Session ${session} is no longer the next, so nothing was started.`);
  const title = `Start session ${next}`;
  const called = part.line({ id: "name", label: "What to call it", optional: true, longest: limits.name });
  return { form: { title, parts: [called] }, next: showSessions.id({}) };
}

function ending(ctx: Context, { session }: { session?: number | undefined }): Opening {
  requireGm(ctx, "end a session");
  const { count } = ctx.records.section("sessions");
  if ((session ?? count) !== count) throw new Stale(`Session ${session} is no longer running, so nothing was ended.`);
  return {};
}

function earlierForm({ records }: Context): Opening {
  const hint = `From 1 to ${records.section("sessions").count}`;
  return { form: { title: "An earlier recap", parts: [part.line({ id: "number", label: "Which session", hint })] } };
}

export const sessionCommands: CommandSet = {
  command: group("session", "Mark an evening's play, and recall it", [
    command({
      name: "start",
      description: "For a GM: begin a session, with a recap of the last",
      at: "/gm screen › Session › Start session",
      options: { name: name("What to call it") },
      run(ctx, options) {
        const previous = startSession(ctx, options.name);
        return previous && recap(previous, "start");
      },
    }),
    command({
      name: "end",
      description: "For a GM: end the session, and post what happened",
      at: "/gm screen › Session › End session",
      options: {},
      run: (ctx) => recap(endSession(ctx), "end"),
    }),
    command({
      name: "recap",
      description: "Read what happened in a session, as far as you may know it",
      at: "/campaign show › Recaps › Last recap",
      options: { number: integer("Which session, if not the last that ended", 1, MOST_SESSIONS) },
      run: (ctx, { number }) => forTheMember(ctx, number),
    }),
  ]),
  controls: [
    screen(showSessions, screens.sessionsScreen),
    opens(screens.startControl, "session start", startForm),
    opens(screens.endControl, "session end", (ctx, shown) => ({ ...ending(ctx, shown), next: showSessions.id({}) })),
    opens(endEvening, "session end", ending),
    opens(screens.earlierControl, "session recap", earlierForm),
    standingFor(
      "session recap",
      on(screens.ownRecap, (ctx, { session }) => forTheMember(ctx, session)),
    ),
  ],
};
