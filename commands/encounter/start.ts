import type { Context } from "../../src/engine/context.js";
import type { Fight } from "../../src/features/combat/encounters/finding.js";
import {
  type StartOptions,
  startEncounter,
  type Thread,
  threadHomeFor,
} from "../../src/features/combat/encounters/lifecycle.js";
import { reasonOf } from "../../src/kit/port.js";
import type { Handled, Post } from "../../src/kit/reply.js";
import { refuse } from "../../src/rules/refusal.js";
import { privately } from "../../src/ui/messages.js";

const NOT_TOGETHER =
  "In group rounds everyone acts at once, so together changes nothing. For turns, start with combat:initiative.";

/** `setUp` fills the encounter, in the same step that starts it. */
type Starting = StartOptions & { setUp?: (fight: Fight) => void };

function begin(ctx: Context, options: Starting, thread?: Thread): { posts: Post[] } {
  const encounter = startEncounter(ctx, { ...options, filled: options.setUp && true }, thread);
  options.setUp?.(ctx.atBoardOf(encounter));
  return { posts: options.together && encounter.combat === "rounds" ? privately([NOT_TOGETHER]) : [] };
}

/** The thread is opened first, so that the encounter is stored, in one step, with the place where it will be played. */
export function start(ctx: Context, options: Starting): Handled<Context> {
  const parentId = threadHomeFor(ctx, options);
  if (parentId === undefined) return begin(ctx, options);
  return {
    light: true,
    async later(job) {
      let failure = "";
      const id = await job.port.openThread(parentId, options.name, options.private ?? false).catch((error) => {
        failure = reasonOf(error);
        return undefined;
      });
      return job.act((now) => {
        if (id !== undefined) return begin(now, options, { id, parentId });
        if (options.private || now.encounter) refuse(`I could not open a thread for it. ${failure}`);
        const lost = privately([`I could not open a thread, so the board is in this channel. ${failure}`]);
        return { posts: [...lost, ...begin(now, options).posts] };
      });
    },
  };
}
