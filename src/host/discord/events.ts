/** Reading the gateway's events so that an odd one is logged, and costs nothing but itself. */
import { type Client, Events } from "discord.js";
import { GatewayDispatchEvents, type GatewayDispatchPayload } from "discord-api-types/v10";
import type { Logger } from "pino";

export function onEvent(
  client: Client,
  log: Logger,
  listener: (event: GatewayDispatchPayload, shardId: number) => void,
): void {
  const guarded = (event: unknown, read: () => void): void => {
    try {
      read();
    } catch (error) {
      log.warn({ err: error, event: nameOf(event) }, "An event from Discord could not be read");
    }
  };
  client.on(Events.Raw, (event: GatewayDispatchPayload, shardId: number) =>
    guarded(event, () => listener(event, shardId)),
  );

  // discord.js builds its own objects from each event, at once or from a queue, and offers no hook for what that throws.
  // biome-ignore-start lint/complexity/useLiteralKeys: the method is private
  const handle = client.ws["handlePacket"].bind(client.ws);
  client.ws["handlePacket"] = (event, shard) => {
    // The listener has already had an interaction, and nothing reads the object that would be built from it.
    if (nameOf(event) !== GatewayDispatchEvents.InteractionCreate) guarded(event, () => handle(event, shard));
    return true;
  };
  // biome-ignore-end lint/complexity/useLiteralKeys: the method is private
}

const nameOf = (event: unknown): unknown => (event instanceof Object && "t" in event ? event.t : undefined);
