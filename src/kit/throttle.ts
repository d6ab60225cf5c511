/** Shares costly work fairly: each member has one job running at a time, and a generous allowance of them. */
import { BadInput } from "./interaction.js";

const SLOW_DOWN = "That is a lot of pictures and files at once. Wait a moment, then try again.";

interface Share {
  left: number;
  at: number;
  unfinished: number;
  queue: Promise<unknown>;
}

export class Throttle {
  readonly #shares = new Map<string, Share>();

  constructor(private readonly allowance: { burst: number; perMinute: number }) {}

  run<T>(memberId: string, job: () => Promise<T>): Promise<T> {
    // Not the wall clock, which a machine with no battery resets whenever it finds the network.
    const now = performance.now();
    const { burst, perMinute } = this.allowance;
    const left = (share: Share): number => Math.min(burst, share.left + ((now - share.at) * perMinute) / 60_000);
    const share = this.#shares.get(memberId) ?? { left: burst, at: now, unfinished: 0, queue: Promise.resolve() };
    if (left(share) < 1 || share.unfinished >= burst) return Promise.reject(new BadInput(SLOW_DOWN));

    for (const [id, other] of this.#shares)
      if (other.unfinished === 0 && left(other) === burst) this.#shares.delete(id);
    const result = share.queue.then(job).finally(() => share.unfinished--);
    share.left = left(share) - 1;
    share.at = now;
    share.unfinished++;
    share.queue = result.catch(() => undefined);
    this.#shares.set(memberId, share);
    return result;
  }
}
