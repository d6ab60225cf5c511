/** Starting and ending a session, and finding one in the log. */
import { EVERYONE } from "../../engine/audience.js";
import type { Context } from "../../engine/context.js";
import { requireGm } from "../../engine/rights.js";
import { refuse } from "../../rules/refusal.js";
import { sessionSubject } from "../../store/log.js";

/** Its play is the entries between `after` and `before`. */
export interface Session {
  number: number;
  name: string | undefined;
  running: boolean;
  after: number;
  before: number;
}

/** Gives nothing for one that was played before the campaign was imported, since an export holds no history. */
function sessionNumbered({ records, transaction }: Context, number: number): Session | undefined {
  const { log } = records;
  const marks = log
    .between(0, log.lastNumber(), { subjectId: sessionSubject(number) })
    .filter(({ undone }) => !undone)
    .flatMap((entry) =>
      entry.events.flatMap((event) =>
        "session" in event && event.session === number ? { ...event, at: entry.number } : [],
      ),
    );
  const start = marks.findLast(({ type }) => type === "session-started");
  const end = marks.findLast(({ type }) => type === "session-ended");
  const { count, running, name } = records.section("sessions");
  const isRunning = running && number === count;
  if (!end && !isRunning) return undefined;
  return {
    number,
    name: end ? end.name : name,
    running: isRunning,
    after: start?.at ?? 0,
    before: end?.at ?? transaction.entry,
  };
}

/** By default the last that ended or, until one has, the one that is running. */
export function findSession(ctx: Context, wanted: number | undefined): Session {
  const { count, running } = ctx.records.section("sessions");
  if (count === 0)
    refuse("No session has been played yet. A GM begins one with /session start, and /log has all that has happened.");
  const number = wanted ?? Math.max(1, count - +running);
  if (number > count) refuse(`There is no session ${number}. The latest is session ${count}.`);
  return (
    sessionNumbered(ctx, number) ??
    refuse(`Session ${number} was played before this campaign was imported, and its history stayed behind.`)
  );
}

export function endSession(ctx: Context): Session {
  requireGm(ctx, "end a session");
  const { count, running, name } = ctx.records.section("sessions");
  if (!running) refuse("No session is running. /session start begins one.");
  const session = findSession(ctx, count);
  ctx.records.sections.put({ id: "sessions", count, running: false });
  ctx.emit({ type: "session-ended", session: count, name }, EVERYONE);
  return { ...session, running: false };
}

/** It ends a session that was left running. Gives the one before, if the log has it. */
export function startSession(ctx: Context, name: string | undefined): Session | undefined {
  requireGm(ctx, "start a session");
  const { count, running } = ctx.records.section("sessions");
  const previous = running ? endSession(ctx) : sessionNumbered(ctx, count);
  ctx.records.sections.put({ id: "sessions", count: count + 1, running: true, name });
  ctx.emit({ type: "session-started", session: count + 1, name }, EVERYONE);
  for (const feature of ctx.game.features) feature.sessionStart?.(ctx);
  return previous;
}
