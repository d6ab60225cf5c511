/** Gets the commands registered. The bot runs whether or not Discord takes them, since it may have older ones. */
import type { Logger } from "pino";
import { causeOf } from "./failure.js";

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60 * 60 * 1000;

export class Registrar {
  #latest: Promise<void> = Promise.resolve();
  #retry: NodeJS.Timeout | undefined;
  #failures = 0;
  #stopped = false;

  /** `send` gives whether the commands had changed. */
  constructor(
    private readonly send: () => Promise<boolean>,
    private readonly log: Logger,
  ) {}

  /** Never rejects. A failure is logged, and tried again at doubling intervals. */
  register(): Promise<void> {
    this.#latest = this.#latest.then(() => this.#attempt());
    return this.#latest;
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#retry);
  }

  async #attempt(): Promise<void> {
    clearTimeout(this.#retry);
    if (this.#stopped) return;
    try {
      if (await this.send()) this.log.info("Commands are registered");
      this.#failures = 0;
    } catch (error) {
      const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
      this.log.error(`The commands were not registered: ${causeOf(error)}. Trying again in ${wait / 1000} s`);
      this.#retry = setTimeout(() => this.register(), wait).unref();
    }
  }
}
