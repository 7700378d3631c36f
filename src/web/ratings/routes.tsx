import { Hono } from "hono";
import { LeaderboardPage } from "../../../views/ratings/leaderboard-page.tsx";
import type { Ladder } from "../../features/ratings/index.ts";
import { ticketFor } from "../accounts/tickets.ts";
import type { Env } from "../http/context.ts";
import type { Guards } from "../http/guards.ts";

const MOST_RUNGS = 100;

export function ratingRoutes(guard: Guards, ladder: Ladder): Hono<Env> {
  return new Hono<Env>().get("/leaderboard", guard.page(), async (c) => {
    const [rungs, own] = await Promise.all([ladder.top(MOST_RUNGS), ladder.rankOf(c.var.player?.id)]);
    return c.html(<LeaderboardPage page={c.var.page} rungs={rungs} own={own} ticket={ticketFor(c)} />);
  });
}
