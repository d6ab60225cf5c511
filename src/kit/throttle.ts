/** Shares costly work fairly: each member has one job running at a time, and a generous allowance of them. */

export interface Allowance {
  burst: number;
  perMinute: number;
}

interface Share {
  left: number;
  at: number;
  queue: Promise<unknown>;
}

export class Throttled extends Error {}

export class Throttle {
  readonly #shares = new Map<string, Share>();

  constructor(private readonly allowance: Allowance) {}

  run<T>(memberId: string, job: () => Promise<T>): Promise<T> {
    const now = Date.now();
    const { burst, perMinute } = this.allowance;
    const left = (share: Share): number => Math.min(burst, share.left + ((now - share.at) * perMinute) / 60_000);
    const share = this.#shares.get(memberId) ?? { left: burst, at: now, queue: Promise.resolve() };
    if (left(share) < 1) return Promise.reject(new Throttled());

    for (const [id, other] of this.#shares) if (left(other) === burst) this.#shares.delete(id);
    const result = share.queue.then(job);
    this.#shares.set(memberId, { left: left(share) - 1, at: now, queue: result.catch(() => undefined) });
    return result;
  }
}
