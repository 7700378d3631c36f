import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";

/** The database or a transaction, on either driver. Inside a transaction, a query on the outer database can hang. */
export type Db = PgDatabase<PgQueryResultHKT>;
