/** Watches over discord.js's dialling of the gateway, which left alone is silent, tireless, and outlives its client. */
import { setTimeout as sleep } from "node:timers/promises";
import {
  type Client,
  DefaultWebSocketManagerOptions,
  Events,
  type IIdentifyThrottler,
  type IShardingStrategy,
  SimpleShardingStrategy,
  type WebSocketOptions,
} from "discord.js";
import { GatewayDispatchEvents as Dispatch } from "discord-api-types/v10";
import type { Logger } from "pino";

const FIRST_WAIT_MS = 10_000;
const LONGEST_WAIT_MS = 10 * 60 * 1000;

type Manager = Parameters<NonNullable<WebSocketOptions["buildStrategy"]>>[0];

interface Shard {
  /** It has had every event that it missed. */
  live: boolean;
  /** Connections that ended, and logins that were tried, since it was last live. */
  failures: number;
  logins: number;
  lastLoginAt: number;
  error?: string;
}

export class Dialler {
  readonly #shards = new Map<number, Shard>();
  #manager: Manager | undefined;
  /** Is told the cause whenever a connection ends and discord.js means to dial again. */
  onFailure: (cause: string) => void = () => {};

  constructor(
    private readonly client: Client,
    private readonly log: Logger,
  ) {
    client.options.ws = {
      ...client.options.ws,
      buildStrategy: (manager) => this.#strategy(manager),
      buildIdentifyThrottler: (manager) => this.#throttler(manager),
    };
    client.on(Events.ShardError, ({ message }, id) => Object.assign(this.#shard(id), { error: message }));
    client.on(Events.ShardReconnecting, (id) => this.#failed(this.#shard(id)));
    // These come in order with the events that are replayed, which discord.js's own status does not.
    client.on(Events.Raw, ({ t }: { t: string }, id: number) => {
      if (t === Dispatch.Ready || t === Dispatch.Resumed)
        this.#shards.set(id, { live: true, failures: 0, logins: 0, lastLoginAt: 0 });
    });
  }

  /** While it is not, the events that arrive are a replay. */
  isLive(shardId: number): boolean {
    return this.#shard(shardId).live;
  }

  /** A shard that is between two tries ignores being destroyed. It asks for its session before it dials, so it is left waiting there. */
  hangUp(): void {
    this.client.removeAllListeners(Events.ShardReconnecting);
    if (this.#manager) this.#manager.options.retrieveSessionInfo = () => new Promise(() => {});
  }

  #shard(shardId: number): Shard {
    const shard = this.#shards.get(shardId) ?? { live: false, failures: 0, logins: 0, lastLoginAt: 0 };
    this.#shards.set(shardId, shard);
    return shard;
  }

  #failed(shard: Shard): void {
    const cause = shard.error ?? "the connection ended";
    Object.assign(shard, { live: false, failures: shard.failures + 1, error: undefined });
    // One is routine. Then the 4th, 8th, 16th and so on are logged.
    if (shard.failures >= 4 && Number.isInteger(Math.log2(shard.failures)))
      this.log.warn(`Discord's gateway has failed ${shard.failures} times in a row: ${cause}`);
    this.onFailure(cause);
  }

  #strategy(manager: Manager): IShardingStrategy {
    this.#manager = manager;
    const { client } = this;
    const closed = (id: number, code: number): void => {
      this.#shard(id).error ??= `the connection ended with code ${code}`;
    };
    return new (class extends SimpleShardingStrategy {
      // Only a shard tells of a close code, and there are none until they are about to connect.
      override connect(): Promise<void> {
        for (const [id, shard] of client.ws.shards) shard.on("close", ({ code }) => closed(id, code));
        return super.connect();
      }
    })(manager);
  }

  /** At discord.js's own pace, refused logins would reach the day's 1,000, which resets the token, within two hours. */
  async #throttler(manager: Manager): Promise<IIdentifyThrottler> {
    const usual = await DefaultWebSocketManagerOptions.buildIdentifyThrottler(manager);
    return {
      waitForIdentify: async (shardId, signal) => {
        const shard = this.#shard(shardId);
        if (shard.logins > 0) {
          const due = shard.lastLoginAt + Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (shard.logins - 1));
          const wait = Math.max(0, due - performance.now());
          this.log.warn(
            `Waiting ${Math.ceil(wait / 1000)} s to log in, since Discord allows only so many logins a day`,
          );
          await sleep(wait, undefined, { signal });
        }
        await usual.waitForIdentify(shardId, signal);
        Object.assign(shard, { logins: shard.logins + 1, lastLoginAt: performance.now() });
      },
    };
  }
}
