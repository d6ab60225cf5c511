// Trouble that a test arranges for the next requests.
import { DiscordError } from "./errors.js";

export interface Failure {
  /** By default the code's usual status, or 500 when there is no code. */
  status?: number;
  code?: number;
  /** In seconds. Makes it a 429. */
  retryAfter?: number;
  global?: boolean;
  times?: number;
  /** With no code at all, as from a proxy in front of Discord. */
  bare?: boolean;
}

export interface Outcome {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

export class Injection {
  /** How many requests it has caught. */
  hits = 0;
  readonly released: Promise<void>;
  readonly #pattern: RegExp;
  #times: number;
  #release = () => {};

  /** In a route given as text, a segment that is `*` or starts with a colon matches any one segment. */
  constructor(
    readonly kind: "fail" | "hang" | "drop",
    private readonly method: string,
    route: string | RegExp,
    private readonly failure: Failure,
  ) {
    this.#pattern = typeof route === "string" ? new RegExp(`^${route.replace(/\*|:\w+/g, "[^/]+")}$`) : route;
    this.#times = failure.times ?? 1;
    this.released = new Promise((resolve) => {
      this.#release = resolve;
    });
  }

  /** Catches no more, and lets through any hung request whose sender is still waiting. */
  clear(): void {
    this.#times = 0;
    this.#release();
  }

  catches(method: string, path: string): boolean {
    if (this.hits >= this.#times || method !== this.method || path.search(this.#pattern) < 0) return false;
    this.hits++;
    return true;
  }

  get outcome(): Outcome {
    const { code, retryAfter, global = false } = this.failure;
    const asked = this.failure.status ?? (retryAfter === undefined ? undefined : 429);
    const { status, body } = new DiscordError(code ?? 0, [], asked ?? (code ? undefined : 500));
    if (this.failure.bare) return { status, body: {} };
    if (status !== 429) return { status, body };
    const seconds = retryAfter ?? 0.05;
    const scope: Record<string, string> = global
      ? { "x-ratelimit-global": "true", "x-ratelimit-scope": "global" }
      : {
          "x-ratelimit-scope": "user",
          "x-ratelimit-limit": "5",
          "x-ratelimit-remaining": "0",
          "x-ratelimit-reset": String(Date.now() / 1000 + seconds),
          "x-ratelimit-reset-after": String(seconds),
        };
    return {
      status,
      body: { message: "You are being rate limited.", retry_after: seconds, global, code },
      headers: { "retry-after": String(seconds), ...scope },
    };
  }
}
