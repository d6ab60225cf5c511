/** Brings a private encounter's players and GMs into its thread, and tells the GM once of anyone who is left out. */
import { reasonOf, troubleOf } from "../../kit/port.js";
import { member, role } from "../../ui/text.js";
import type { BoardDrawing } from "./board-drawing.js";

/** As many mentions as surely fit in one message. */
const ROLES_AT_ONCE = 50;

/** One thread's. It lasts until a restart: adding someone twice is harmless, and no member's id is stored for it. */
export class ThreadMembers {
  readonly #added = new Set<string>();
  readonly #reported = new Set<string>();

  constructor(private readonly threadId: string) {}

  /** Whoever is refused is tried again at the next drawing. */
  async bringIn(memberIds: string[], roleIds: string[], drawing: BoardDrawing): Promise<void> {
    const lines = [...(await this.#addMembers(memberIds, drawing)), ...(await this.#addRoles(roleIds, drawing))];
    if (lines.length > 0) await drawing.say(lines, { secret: true });
  }

  async #addMembers(memberIds: string[], { port }: BoardDrawing): Promise<string[]> {
    const lines: string[] = [];
    for (const id of new Set(memberIds.filter((one) => !this.#added.has(one)))) {
      try {
        await port.invite(this.threadId, id);
        this.#added.add(id);
      } catch (error) {
        // These are the thread's own troubles, which the drawing has already met and told of.
        if (["channel-gone", "archived"].includes(troubleOf(error))) break;
        if (!this.#reported.has(id)) lines.push(`I could not add ${member(id)} to the thread. ${reasonOf(error)}`);
        this.#reported.add(id);
      }
    }
    return lines;
  }

  /** A role is mentioned once in a thread. That waits for a board, which shows that the thread takes messages. */
  async #addRoles(roleIds: string[], drawing: BoardDrawing): Promise<string[]> {
    const keyOf = (id: string): string => `${this.threadId}/${id}`;
    const due = roleIds.filter((id) => !drawing.hasSaid(keyOf(id))).slice(0, ROLES_AT_ONCE);
    if (due.length === 0 || !drawing.location.messageId) return [];
    const words = `This encounter's GMs include ${due.map(role).join(", ")}.`;
    const missed = await drawing.port.inviteRoles(this.threadId, due, words).catch(() => undefined);
    if (!missed) return [];
    for (const id of due) drawing.noteSaid(keyOf(id));
    if (missed.length === 0) return [];
    return [
      `I could not add everyone in ${missed.map(role).join(", ")} to the thread. That takes a role which anyone may mention, and members who can see the channel. A GM who uses /encounter show is added.`,
    ];
  }
}
