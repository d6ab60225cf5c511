/** Watches from inside the bot for what a rollback or a deleted campaign leaves no trace of. */
import { DiceSource } from "../../src/engine/dice-source.js";
import type { Entry } from "../../src/model/entry.js";
import { Log } from "../../src/store/log.js";

export class Witness {
  readonly leave: () => void;
  #faces: string[] = [];
  #entries: Entry[] = [];

  /** These are wrapped by hand, since a mock would keep every call of the run. */
  constructor() {
    const witness = this;
    const { from } = DiceSource.prototype;
    const { append } = Log.prototype;
    DiceSource.prototype.from = function (stream) {
      const dice = from.call(this, stream);
      return (sides) => {
        const face = dice(sides);
        witness.#faces.push(`${stream} ${face}`);
        return face;
      };
    };
    Log.prototype.append = function (entry, ...rest) {
      witness.#entries.push(entry);
      return append.call(this, entry, ...rest);
    };
    this.leave = () => {
      DiceSource.prototype.from = from;
      Log.prototype.append = append;
    };
  }

  /** The dice that fell and the entries that were written since the last call, whether or not they were kept. */
  take(): { faces: string[]; written: Entry[] } {
    return { faces: this.#faces.splice(0), written: this.#entries.splice(0) };
  }
}
