/** Work that would hold the event loop runs in a worker thread, which starts on first use and stops when idle. */
import { once } from "node:events";
import { createRequire } from "node:module";
import { constants, setPriority } from "node:os";
import { parentPort, type ResourceLimits, Worker } from "node:worker_threads";

const IDLE_MS = 5 * 60_000;

export class Background<Job, Result> {
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #idle: NodeJS.Timeout | undefined;

  /** `entry` is the worker's file below `src/`, such as `files/worker.js`. It calls `serve`. */
  constructor(
    private readonly entry: string,
    private readonly timeoutMs: number,
    private readonly resourceLimits: ResourceLimits = {},
  ) {}

  /** Jobs run one at a time, so one that runs over can be stopped without harming the others. */
  run<Given extends Result>(job: Job): Promise<Given> {
    const result = this.#queue.then(() => this.#perform<Given>(job));
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async #perform<Given>(job: Job): Promise<Given> {
    clearTimeout(this.#idle);
    this.#worker ??= this.#start();
    const worker = this.#worker;
    try {
      worker.ref();
      worker.postMessage(job);
      const [result] = await once(worker, "message", { signal: AbortSignal.timeout(this.timeoutMs) });
      return result;
    } catch (error) {
      this.#stop();
      throw error;
    } finally {
      worker.unref();
      this.#idle = setTimeout(() => this.#stop(), IDLE_MS).unref();
    }
  }

  #start(): Worker {
    const file = createRequire(import.meta.url).resolve(`#built/${this.entry}`);
    const worker = new Worker(file, { resourceLimits: this.resourceLimits, execArgv: [] });
    return worker.on("error", () => this.#worker === worker && this.#stop());
  }

  #stop(): void {
    void this.#worker?.terminate();
    this.#worker = undefined;
  }
}

/** The worker's side of a `Background`. Whatever `perform` throws ends the thread, and rejects the job. */
export function serve<Job, Result>(perform: (job: Job) => Result | Promise<Result>): void {
  // Rolls go first when cores are few. Only on Linux does a thread have a priority of its own.
  if (process.platform === "linux") setPriority(constants.priority.PRIORITY_LOW);
  parentPort?.on("message", async (job: Job) => parentPort?.postMessage(await perform(job)));
}
