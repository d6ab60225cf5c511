/** Shares the event loop among servers. Each one's work keeps its order, and runs at once unless it has had its share. */

/** What one server may take of a turn of the loop. */
const SHARE_MS = 10;

interface Lane {
  spent: number;
  waiting: (() => void)[];
}

export class FairQueue {
  readonly #lanes = new Map<string, Lane>();

  /** Only the time that `work` holds the loop counts, and not the time until its promise settles. */
  run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const lane = this.#lanes.get(key) ?? this.#open(key);
    return new Promise((resolve) => {
      lane.waiting.push(() => {
        const start = performance.now();
        const result = work();
        if (performance.now() - start < SHARE_MS) return resolve(result);
        // Whatever is done with the result of long work is likely to be long too, so that waits its turn as well.
        result.catch(() => {});
        lane.waiting.unshift(() => resolve(result));
      });
      drain(lane);
    });
  }

  #open(key: string): Lane {
    const lane: Lane = { spent: 0, waiting: [] };
    this.#lanes.set(key, lane);
    setImmediate(() => this.#endTurn(key, lane));
    return lane;
  }

  /** Another server's roll takes several turns to be read, stored and answered, so an overrun is paid back in time. */
  #endTurn(key: string, lane: Lane): void {
    const resume = (): void => {
      if (lane.waiting.length === 0) {
        this.#lanes.delete(key);
        return;
      }
      lane.spent = 0;
      drain(lane);
      setImmediate(() => this.#endTurn(key, lane));
    };
    const overrun = lane.spent - SHARE_MS;
    if (overrun < 1) resume();
    else setTimeout(resume, overrun);
  }
}

function drain(lane: Lane): void {
  while (lane.spent < SHARE_MS && lane.waiting.length > 0) {
    const start = performance.now();
    lane.waiting.shift()?.();
    lane.spent += performance.now() - start;
  }
}
