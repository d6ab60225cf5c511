/** Logging in, and the state of the connection afterwards. discord.js resumes a dropped one by itself. */
import { type Client, DiscordjsErrorCodes, Events, GatewayCloseCodes, Status } from "discord.js";
import type { Logger } from "pino";
import type { Dialler } from "./dialler.js";

/** Discord has refused the bot in a way that trying again would not mend. */
export class SessionEnded extends Error {
  readonly rejected: boolean;

  constructor(code: number) {
    super(`Discord closed the connection for good: ${GatewayCloseCodes[code]} (${code}). Start the bot again.`);
    this.rejected = code === GatewayCloseCodes.AuthenticationFailed;
  }
}

export interface Session {
  /** Gives the application's id once every shard is ready. It dials once, and leaves trying again to its caller. */
  logIn(token: string): Promise<string>;
  logOut(): Promise<void>;
  connected(): boolean;
  onConnectionChange(listener: () => void): void;
  ended: Promise<SessionEnded>;
}

export function sessionOf(client: Client, dialler: Dialler, log: Logger): Session {
  const ended = new Promise<SessionEnded>((resolve) =>
    client.on(Events.ShardDisconnect, ({ code }) => resolve(new SessionEnded(code))),
  );
  const connected = (): boolean => client.ws.shards.every(({ status }) => status === Status.Ready);
  return {
    ended,
    connected,
    async logIn(token) {
      const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
      const refused = new Promise<Error>((resolve) => {
        dialler.onFailure = (cause) => resolve(new Error(`The gateway refused the login: ${cause}`));
      });
      const login = client.login(token).catch((error: unknown) => {
        const invalid = error instanceof Error && "code" in error && error.code === DiscordjsErrorCodes.TokenInvalid;
        throw invalid ? new SessionEnded(GatewayCloseCodes.AuthenticationFailed) : error;
      });
      const outcome = await Promise.race([ended, refused, login.then(() => ready)]);
      if (outcome instanceof Error) throw outcome;
      return outcome.application.id;
    },
    logOut() {
      dialler.hangUp();
      return client.destroy();
    },
    onConnectionChange(listener) {
      let was = connected();
      const look = (): void => {
        if (connected() === was) return;
        was = !was;
        log.info(was ? "Connected to Discord again" : "Not connected to Discord");
        listener();
      };
      // discord.js tells of a resume just before it marks the shard ready.
      for (const event of [Events.ShardReady, Events.ShardResume, Events.ShardReconnecting] as const)
        client.on(event, () => setImmediate(look));
    },
  };
}
