import { numberArgument } from "../../engine/controls.js";
import { control } from "../../kit/control.js";
import type { Message } from "../../kit/message.js";
import type { NpcLine } from "../../model/bestiary-events.js";
import { paged } from "../../ui/lists.js";
import { bold, plain } from "../../ui/text.js";
import { npcSummary } from "./words.js";

export const turnNpcsControl = control("npc-page", { page: numberArgument });

export function bestiaryPage(npcs: NpcLine[], page: number): Message {
  const lines = npcs.map((npc) => `- ${bold(npc.name)}: ${plain(npcSummary(npc))}`);
  const list = { title: "**Bestiary**", lines, empty: "No NPCs yet. /npc create adds one." };
  return paged(list, page, (to) => turnNpcsControl.id({ page: to }));
}
