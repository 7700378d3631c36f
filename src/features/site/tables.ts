import { sql } from "drizzle-orm";
import { boolean, check, pgTable, text } from "drizzle-orm/pg-core";

/** One row, with what the operator can change while the server runs. */
export const siteOptions = pgTable(
  "site_options",
  {
    id: boolean("id").primaryKey().default(true),
    announcement: text("announcement").notNull().default(""),
    /** While it is set, running matches go on and no new one starts. */
    draining: boolean("draining").notNull().default(false),
    aboutText: text("about_text").notNull().default(""),
    privacyText: text("privacy_text").notNull().default(""),
    /** Words that no name may hold, and words that the filter must let through, with commas or line ends between. */
    refusedWords: text("refused_words").notNull().default(""),
    allowedWords: text("allowed_words").notNull().default(""),
    /** A digest of the filter that the stored names were last checked against. */
    screenedBy: text("screened_by").notNull().default(""),
  },
  (table) => [check("site_options_one_row", sql`${table.id}`)],
);
