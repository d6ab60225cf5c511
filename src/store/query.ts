import type { Database, Statement } from "better-sqlite3";

export type Query<Row> = (db: Database) => Statement<unknown[], Row>;

/** SQL that is prepared on first use, once for each database. */
export function query<Row = never>(sql: string): Query<Row> {
  const prepared = new WeakMap<Database, Statement<unknown[], Row>>();
  return (db) => {
    const statement = prepared.get(db) ?? db.prepare<unknown[], Row>(sql);
    prepared.set(db, statement);
    return statement;
  };
}

/** The first two parameters of every query that a `Scope` runs. */
export const IN_CAMPAIGN = "guild_id = ? AND campaign_id = ?";

/** Binds one server's campaign to each query, so that no id from outside can reach another's rows. */
export class Scope {
  constructor(
    private readonly db: Database,
    readonly guildId: string,
    readonly campaignId: string,
  ) {}

  get<Row>(sql: Query<Row>, ...values: unknown[]): Row | undefined {
    return sql(this.db).get(this.guildId, this.campaignId, ...values);
  }

  all<Row>(sql: Query<Row>, ...values: unknown[]): Row[] {
    return sql(this.db).all(this.guildId, this.campaignId, ...values);
  }

  /** Reads rows only as they are asked for. Nothing can be written until the loop over them has ended. */
  each<Row>(sql: Query<Row>, ...values: unknown[]): Iterable<Row> {
    return sql(this.db).iterate(this.guildId, this.campaignId, ...values);
  }

  run(sql: Query<unknown>, ...values: unknown[]): number {
    return sql(this.db).run(this.guildId, this.campaignId, ...values).changes;
  }
}
