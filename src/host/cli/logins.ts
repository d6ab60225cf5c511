/**
 * Spacing out logins, since 1,000 in a day make Discord reset the token. They are counted in a file beside the
 * database, so that a bot which crashes and is restarted at once still waits.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { z } from "zod";
import { explaining } from "../../store/fault.js";

const DAY_MS = 24 * 60 * 60 * 1000;
const LONGEST_WAIT_MS = 10 * 60 * 1000;
/** Logins in a day that cost no wait, as long as each succeeds. */
const FREE = 50;

const loginsSchema = z.array(z.object({ at: z.number(), ready: z.boolean() }));

export class Logins {
  readonly #file: string;
  #recent: z.infer<typeof loginsSchema>;

  constructor(database: string) {
    this.#file = `${database}.logins`;
    try {
      this.#recent = loginsSchema.parse(JSON.parse(readFileSync(this.#file, "utf8")));
    } catch {
      this.#recent = [];
    }
  }

  /** The gap between logins doubles with each failure in a row, and with each one past the day's free ones. */
  waitMs(now: number): number {
    const today = this.#today(now);
    const failures = today.length - 1 - today.findLastIndex(({ ready }) => ready);
    const steps = Math.max(failures, today.length - FREE + 1);
    const gap = steps > 0 ? Math.min(LONGEST_WAIT_MS, 1000 * 2 ** (steps - 1)) : 0;
    // A clock that was set back must not make the wait longer than the gap.
    return Math.max(0, gap - Math.max(0, now - (today.at(-1)?.at ?? 0)));
  }

  /** It counts as a failure until it is said to have succeeded. */
  begin(now: number): void {
    this.#save([...this.#today(now), { at: now, ready: false }]);
  }

  succeeded(): void {
    this.#save(this.#recent.map((login, at, all) => (at === all.length - 1 ? { ...login, ready: true } : login)));
  }

  /** For a try that cost no login, so that the host who mends its cause need not wait. */
  cancel(): void {
    this.#save(this.#recent.slice(0, -1));
  }

  #today(now: number): z.infer<typeof loginsSchema> {
    return this.#recent.filter(({ at }) => at > now - DAY_MS);
  }

  #save(recent: z.infer<typeof loginsSchema>): void {
    explaining(`${this.#file} cannot be written`, () => writeFileSync(this.#file, JSON.stringify(recent)));
    this.#recent = recent;
  }
}
