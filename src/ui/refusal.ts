/** What a member is told when something was not done. */

import { NoCharacter } from "../engine/actors.js";
import { Stale } from "../engine/context.js";
import { makeCharacter } from "../engine/controls.js";
import { parseControlId } from "../kit/control.js";
import type { Interaction } from "../kit/interaction.js";
import type { Post, Reply } from "../kit/reply.js";
import { button, buttons } from "./components.js";
import { privately, withRows } from "./messages.js";
import { handedBack, Returned } from "./returned-form.js";
import { plain } from "./text.js";

export function refusalPosts(refusal: Error): Post[] {
  const rows = buttons(refusal instanceof NoCharacter && button("Make my character", makeCharacter.id({})));
  return privately([`⚠️ ${plain(refusal.message)}`], { rows });
}

/** A stale button is taken off its message, and a form's text is handed back. */
export function refusalReply<Wording>(refusal: Error, { input }: Interaction): Reply<Wording> {
  const stale = refusal instanceof Stale && input.kind === "control";
  const reply = { update: stale ? withRows([]) : undefined, posts: refusalPosts(refusal) };
  if (input.kind === "control" && Object.keys(input.answer.fields).length > 0) {
    const { scope, name, words } = parseControlId(input.customId);
    const returned = handedBack(refusal, input.answer.fields, stale ? undefined : [name, ...words]);
    return { ...reply, posts: [...reply.posts, ...returned], scope };
  }
  if (refusal instanceof Returned) {
    const returned = handedBack(refusal, refusal.fields, refusal.formId.split(":"));
    return { posts: [...reply.posts, ...returned], scope: refusal.campaignId };
  }
  return refusal instanceof NoCharacter ? { ...reply, scope: refusal.campaignId } : reply;
}

export function failurePosts(committed: boolean): Post[] {
  const outcome = committed ? "/log shows whether it took effect." : "Nothing has changed.";
  return privately([`⚠️ Something went wrong on my side. ${outcome} If it keeps happening, tell whoever hosts me.`]);
}
