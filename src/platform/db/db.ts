import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";

/** The database or a transaction in it, on either driver. Inside a transaction, using the outer one hangs. */
export type Db = PgDatabase<PgQueryResultHKT>;
