import type { Channel } from "../channel.js";
import { DiscordError } from "../errors.js";
import type { Message } from "../message.js";
import type { Upload, World } from "../world.js";

export interface Call {
  world: World;
  params: Record<string, string>;
  query: Record<string, string>;
  body: unknown;
  files: Upload[];
  arrivedAt: number;
}

export interface Route {
  /** The method and the path, spelt as in the OpenAPI schema. */
  at: string;
  /** Gives the body of the answer, or nothing for a 204. */
  run(call: Call): unknown;
  status?: number;
  /** Needs no bot token. */
  open?: boolean;
  /** The member of a union that this body must match. */
  schema?(call: Call): string | undefined;
}

export function channelOf({ world, params }: Call): Channel {
  const channel = world.channels.get(params.channel_id ?? "");
  if (!channel) throw new DiscordError(10003);
  if (channel.guild?.unavailable) throw new DiscordError(0, [], 503);
  if (!channel.botCanSee) throw new DiscordError(50001);
  return channel;
}

export function messageOf(call: Call): Message {
  const message = channelOf(call).history.get(call.params.message_id ?? "");
  if (!message) throw new DiscordError(10008);
  if (message.ephemeral) throw new DiscordError(10008, ["an ephemeral message is out of the bot token's reach"]);
  return message;
}
