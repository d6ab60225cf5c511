/** What a member is told when something was not done. */

import { NoCharacter } from "../engine/actors.js";
import { Stale } from "../engine/context.js";
import { makeCharacter } from "../engine/controls.js";
import { parseControlId } from "../kit/control.js";
import { hasFields, type Interaction } from "../kit/interaction.js";
import { fitsLayout, isLaidOut, textDisplay } from "../kit/layout.js";
import type { Message } from "../kit/message.js";
import type { Post, Reply } from "../kit/reply.js";
import { Refusal } from "../rules/refusal.js";
import { button, buttons } from "./components.js";
import { privately, withRows } from "./messages.js";
import { handedBack, Returned } from "./returned-form.js";
import { plain } from "./text.js";

const causeOf = (refusal: Error, ofForm?: boolean): string =>
  `⚠️ ${plain((ofForm && refusal instanceof Refusal && refusal.inForm) || refusal.message)}`;

export function refusalPosts(refusal: Error, cause: string = causeOf(refusal)): Post[] {
  const rows = buttons(refusal instanceof NoCharacter && button("Make a character", makeCharacter.id({})));
  return privately([cause], { rows });
}

/** A stale button is taken off its message, and a form's text is handed back. */
export function refusalReply<Wording>(refusal: Error, { input, source }: Interaction): Reply<Wording> {
  const stale = refusal instanceof Stale && input.kind === "control";
  const cause = causeOf(refusal, input.kind === "control" && hasFields(input.answer));
  const reply = { update: stale && !source?.screen ? withRows([]) : undefined, posts: refusalPosts(refusal, cause) };
  if (input.kind === "control" && hasFields(input.answer)) {
    const { scope, name, words } = parseControlId(input.customId);
    const back = source?.screen?.at ?? source?.screen?.back;
    const { fields, uploads = {} } = input.answer;
    // No form can be opened with a file already in it.
    const written = Object.fromEntries(Object.entries(fields).filter(([id]) => !(id in uploads)));
    const returned = handedBack(refusal, written, stale ? undefined : [name, ...words], back);
    const update = back && returned.length === 1 ? headed(returned[0]?.message, cause) : undefined;
    return update ? { update, scope } : { ...reply, posts: [...reply.posts, ...returned], scope };
  }
  if (refusal instanceof Returned) {
    const returned = handedBack(refusal, refusal.fields, refusal.formId.split(":"));
    return { posts: [...reply.posts, ...returned], scope: refusal.campaignId };
  }
  return refusal instanceof NoCharacter ? { ...reply, scope: refusal.campaignId } : reply;
}

/** A form from a screen comes back in that screen's place, under the cause, if one message holds both. */
function headed(returned: Message | undefined, cause: string): Message | undefined {
  if (!returned || !isLaidOut(returned)) return undefined;
  const message = { ...returned, components: [textDisplay(cause), ...(returned.components ?? [])] };
  return fitsLayout(message) ? message : undefined;
}

export function failurePosts(committed: boolean): Post[] {
  const outcome = committed ? "/log shows whether it took effect." : "Nothing has changed.";
  return privately([`⚠️ Something went wrong on my side. ${outcome} If it keeps happening, tell whoever hosts me.`]);
}
