import { json, pgTable, real, smallint, text } from "drizzle-orm/pg-core";
import type { Review } from "../../analysis/review.ts";
import { matches } from "../matches/index.ts";

/** Each row can be computed again from its match, so the table can be emptied at any time. */
export const reviews = pgTable("reviews", {
  matchId: text("match_id")
    .primaryKey()
    .references(() => matches.id, { onDelete: "cascade" }),
  format: smallint("format").notNull(),
  /** Each seat's aim, from 0 to 1. It is null for a seat that chose no shot. */
  firstAim: real("first_aim"),
  secondAim: real("second_aim"),
  review: json("review").$type<Review>().notNull(),
});
