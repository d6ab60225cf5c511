// The `resolved` part of an interaction: the people, roles, channels and files that its values name.
import { Channel } from "./channel.js";
import type { Role } from "./guild.js";
import type { Member } from "./member.js";
import { attachmentPayload, channelPayload, memberPayload, rolePayload } from "./payloads.js";

export interface MemberFile {
  name: string;
  data: string | Uint8Array;
  contentType?: string;
  /** What the interaction says of it, in place of the truth. */
  claims?: { url?: string; size?: number };
}

export type Entity = Member | Role | Channel | MemberFile;
export type EntityKind = "user" | "role" | "channel" | "file";

export class Resolved {
  #parts: Record<string, Record<string, object>> | undefined;

  constructor(
    private readonly actor: Member,
    private readonly channel: Channel,
  ) {}

  get payload(): object {
    return this.#parts ? { resolved: this.#parts } : {};
  }

  /** Gives the id that stands for it. */
  add(value: unknown, kinds: EntityKind[], where: string): string {
    const entity = (typeof value === "object" && value !== null ? value : {}) as Entity;
    if (entity instanceof Channel) {
      const channel = { ...channelPayload(entity), permissions: String(this.actor.permissions) };
      if (kinds.includes("channel")) return this.#put("channels", entity.id, channel);
    } else if ("user" in entity) {
      const { user, ...member } = { ...memberPayload(entity), permissions: String(entity.permissions) };
      if (entity.guild === this.channel.guild) this.#put("members", user.id, member);
      if (kinds.includes("user")) return this.#put("users", user.id, user);
    } else if ("permissions" in entity) {
      if (kinds.includes("role")) return this.#put("roles", entity.id, rolePayload(entity));
    } else if ("data" in entity && kinds.includes("file")) {
      const { name, data, contentType = "application/octet-stream" } = entity;
      const file = this.channel.world.attach(this.channel, { name, data: Buffer.from(data), contentType });
      return this.#put("attachments", file.id, { ...attachmentPayload(file), ...entity.claims, ephemeral: true });
    }
    throw new Error(`${where} takes a ${kinds.join(" or ")}`);
  }

  #put(part: string, id: string, payload: object): string {
    this.#parts ??= {};
    this.#parts[part] = { ...this.#parts[part], [id]: payload };
    return id;
  }
}
