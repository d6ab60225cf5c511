/**
 * Transactions. Each piece of work is all or nothing, and its promise settles only once it is on disk.
 * Work that arrives in the same turn of the event loop shares one commit, and so one wait for the disk.
 */
import type { Database, Transaction } from "better-sqlite3";
import { FairQueue } from "./fair-queue.js";
import { Guild } from "./guild.js";
import { query } from "./query.js";

interface Batch {
  committed: Promise<void>;
  fail(error: unknown): void;
}

export class Store {
  #batch: Batch | undefined;
  readonly #queue = new FairQueue();
  readonly #savepoint: Transaction<(work: () => void) => void>;

  constructor(readonly db: Database) {
    this.#savepoint = db.transaction((work: () => void) => work());
  }

  guild(guildId: string): Guild {
    return new Guild(this.db, guildId);
  }

  /** For one server's work, which waits for the others' once it has had its share of the time. */
  transactFor<T>(guildId: string | undefined, work: () => T): Promise<T> {
    return this.#queue.run(guildId ?? "", () => this.transact(work));
  }

  transact<T>(work: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#batch ??= this.#open();
      const batch = this.#batch;
      try {
        let settle = (): void => {};
        this.#savepoint(() => {
          const result = work();
          settle = () => resolve(result);
        });
        batch.committed.then(settle, reject);
      } catch (error) {
        // A full disk makes SQLite roll back everything, the others' work included.
        if (!this.db.inTransaction) batch.fail(error);
        reject(error);
      }
    });
  }

  /** For what SQLite cannot do inside a transaction. */
  async betweenTransactions<T>(work: () => T): Promise<T> {
    while (this.#batch) await this.#batch.committed.catch(() => {});
    return work();
  }

  close(): Promise<void> {
    return this.betweenTransactions(() => void this.db.close());
  }

  #open(): Batch {
    query(this.db, "BEGIN IMMEDIATE").run();
    let fail = (_error: unknown): void => {};
    const committed = new Promise<void>((resolve, reject) => {
      const timer = setImmediate(() => {
        try {
          query(this.db, "COMMIT").run();
          this.#batch = undefined;
          resolve();
        } catch (error) {
          fail(error);
        }
      });
      fail = (error) => {
        clearImmediate(timer);
        this.#batch = undefined;
        reject(error);
        if (this.db.inTransaction) query(this.db, "ROLLBACK").run();
      };
    });
    committed.catch(() => {});
    return { committed, fail };
  }
}
