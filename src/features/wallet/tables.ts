import { sql } from "drizzle-orm";
import { check, date, foreignKey, integer, pgTable, primaryKey, text, unique } from "drizzle-orm/pg-core";
import { instant } from "../../platform/db/columns.ts";
import { playerColumn } from "../accounts/index.ts";

/**
 * Each entry refers to the one before it by number and balance. The database therefore guarantees that a balance is the
 * sum of the amounts, and that only one of two concurrent entries is stored. A trigger keeps the table append-only.
 */
export const ledger = pgTable(
  "ledger",
  {
    playerId: playerColumn("player_id").notNull(),
    number: integer("number").notNull(),
    amount: integer("amount").notNull(),
    balance: integer("balance").notNull(),
    /** A check-in's date in the player's zone, and how many days in a row that made. */
    day: date("day"),
    streak: integer("streak"),
    /** What a purchase bought. */
    item: text("item"),
    at: instant("at").notNull(),
    numberBefore: integer("number_before").generatedAlwaysAs(sql`nullif(number - 1, 0)`),
    balanceBefore: integer("balance_before").generatedAlwaysAs(sql`balance - amount`),
  },
  (table) => [
    primaryKey({ columns: [table.playerId, table.number] }),
    unique("ledger_link").on(table.playerId, table.number, table.balance),
    foreignKey({
      name: "ledger_chain",
      columns: [table.playerId, table.numberBefore, table.balanceBefore],
      foreignColumns: [table.playerId, table.number, table.balance],
    }),
    check("ledger_start", sql`number > 1 or (number = 1 and balance = amount)`),
    check("ledger_never_negative", sql`balance >= 0`),
    unique("ledger_one_check_in").on(table.playerId, table.day),
    unique("ledger_one_purchase").on(table.playerId, table.item),
    check(
      "ledger_kind",
      sql`(amount > 0 and day is not null and streak is not null and item is null)
        or (amount < 0 and day is null and streak is null and item is not null)`,
    ),
  ],
);
