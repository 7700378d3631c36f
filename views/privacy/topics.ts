import type { Messages } from "../messages/messages.ts";

export type Topic = keyof Messages["privacy"]["topics"];

/** The tables that each part of the privacy page speaks for. A test fails for a table that is not here. */
export const TABLES: Readonly<Record<Topic, readonly string[]>> = {
  account: ["players", "sessions", "ledger"],
  email: ["mailed_codes", "cookie_warnings"],
  play: ["matches", "seats", "moves", "results", "reviews", "daily_seats", "outbox", "hunts", "hidden_fleets"],
  progress: ["ratings", "rating_changes", "rating_refunds", "stars", "medals", "forgettings"],
  friends: ["friendships", "invitations", "inbox", "remarks", "mutes", "blocks"],
  tournaments: ["tournaments", "tournament_hosts", "tournament_entrants", "tournament_pairings"],
  bots: ["bot_tokens", "runs", "run_fleets", "run_moves"],
  push: ["push_subscriptions", "pushes"],
  moderation: ["reports", "sanctions", "deletion_notices", "admin_log"],
  network: ["rate_limits"],
};
