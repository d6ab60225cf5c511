/** Tells from its id whether an interaction was held up on its way. The host's clock may be wrong, so its error is learnt. */
import { SnowflakeUtil } from "discord.js";

const DEADLINE_MS = 3000;

export class Lateness {
  /** How old an interaction that came at once seems to be, by the host's clock. */
  #usualAge = 0;

  /** `accepted` is to be called once Discord has taken an answer to it. */
  of({ id, application_id }: { id: string; application_id: string }): { looksOld: boolean; accepted(): void } {
    // An id from before the application existed was counted out, and tells no time.
    if (!(Number(id) > Number(application_id))) return { looksOld: false, accepted: () => {} };
    const age = Date.now() - SnowflakeUtil.timestampFrom(id);
    this.#usualAge = Math.min(this.#usualAge, age);
    const looksOld = age - this.#usualAge > DEADLINE_MS;
    const accepted = (): void => {
      if (looksOld) this.#usualAge = age;
    };
    return { looksOld, accepted };
  }
}
