/** Work that would hold the event loop runs in a worker thread, which starts on first use and stops when idle. */
import { createRequire } from "node:module";
import { constants, setPriority } from "node:os";
import { parentPort, type ResourceLimits, Worker } from "node:worker_threads";

const IDLE_MS = 5 * 60_000;

type Answer<Result> = { result: Result } | { failure: string };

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
  run(job: Job): Promise<Result> {
    const result = this.#queue.then(() => this.#perform(job));
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async #perform(job: Job): Promise<Result> {
    clearTimeout(this.#idle);
    this.#worker ??= this.#start();
    const worker = this.#worker;
    let deadline: NodeJS.Timeout | undefined;
    try {
      return await new Promise<Result>((resolve, reject) => {
        deadline = setTimeout(() => reject(new Error(`${this.entry} ran out of time`)), this.timeoutMs);
        worker.once("error", reject);
        worker.once("message", (answer: Answer<Result>) =>
          "result" in answer ? resolve(answer.result) : reject(new Error(answer.failure)),
        );
        worker.postMessage(job);
      });
    } catch (error) {
      this.#stop();
      throw error;
    } finally {
      clearTimeout(deadline);
      worker.removeAllListeners("error").removeAllListeners("message").unref();
      worker.on("error", () => this.#worker === worker && this.#stop());
      this.#idle = setTimeout(() => this.#stop(), IDLE_MS).unref();
    }
  }

  #start(): Worker {
    const file = createRequire(import.meta.url).resolve(`#built/${this.entry}`);
    return new Worker(file, { resourceLimits: this.resourceLimits, execArgv: [] });
  }

  #stop(): void {
    void this.#worker?.terminate();
    this.#worker = undefined;
  }
}

/** The worker's side of a `Background`. */
export function serve<Job, Result>(perform: (job: Job) => Result | Promise<Result>): void {
  // Rolls go first when cores are few. Only on Linux does a thread have a priority of its own.
  if (process.platform === "linux") setPriority(constants.priority.PRIORITY_LOW);
  parentPort?.on("message", async (job: Job) => {
    try {
      parentPort?.postMessage({ result: await perform(job) } satisfies Answer<Result>);
    } catch (error) {
      parentPort?.postMessage({ failure: String(error) } satisfies Answer<Result>);
    }
  });
}
