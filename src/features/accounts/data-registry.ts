import type { PgTable } from "drizzle-orm/pg-core";
import type { Db } from "../../platform/db/database.ts";
import type { Sweep } from "../../platform/db/sweeping.ts";
import type { Account } from "./player.ts";

// These types are here because every feature may import accounts. The account-data feature implements the registry.

/** One feature's part of what is kept about a player. */
export interface DataPart {
  /** Each of the feature's tables that refers to a player. A test fails for any such table that no part lists. */
  readonly tables: readonly PgTable[];
  /** Returns the feature's fields of the download. A list that can grow is an async iterable, read a page at a time. */
  export(db: Db, account: Account): Promise<object>;
  /** Counts what the player would lose. If any count is above zero, a guest must confirm a switch of account. */
  tally?(db: Db, account: Account): Promise<Readonly<Record<string, number>>>;
  /** Deletes what foreign keys would leave behind. It runs just before the player's locked row is deleted. */
  erase?(tx: Db, account: Account): Promise<unknown>;
  /** These run every hour, and the log counts their rows under these names. */
  readonly sweeps?: Readonly<Record<string, Sweep>>;
}

/** This is all that a feature is given, so that it cannot read another feature's part. */
export interface DataRegistry {
  /** The download has the parts in the order in which they were registered. */
  register(feature: string, part: DataPart): void;
}
