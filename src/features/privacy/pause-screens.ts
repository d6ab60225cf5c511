/** A request to pause, and what the member who made it is told. */
import type { Announcement } from "../../kit/reply.js";
import { panel, privately } from "../../ui/messages.js";
import { quoted } from "../../ui/text.js";

export function pauseAnnouncement(note: string | undefined): Announcement {
  return {
    message: panel([
      "⏸️ **Someone has asked for a pause.** Stop here, or change the scene. Nobody needs to say who, or why.",
      note !== undefined && quoted(note),
    ]),
    answer: privately(["I am asking the table to pause. I will not say who asked, and I keep no record of it."]),
    tooSoon: privately([
      "⚠️ I asked for a pause here less than a minute ago, so I posted nothing more. If play goes on, ask again in a minute.",
    ]),
    refused: (reason) => privately([`⚠️ I could not post here, so the table has not been asked to pause. ${reason}`]),
  };
}
