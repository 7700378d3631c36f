import { Hono } from "hono";
import { ProfilePage } from "../../../views/profiles/page.tsx";
import { LeaderboardPage } from "../../../views/ratings/leaderboard-page.tsx";
import { profilePath } from "../../../views/ratings/paths.ts";
import { ticketFor } from "../accounts/session.ts";
import type { Env } from "../http/context.ts";
import { showProblem } from "../http/responses.tsx";
import type { Services } from "../services.ts";

const MOST_RUNGS = 100;

export function ratingRoutes({ ladder, profiles }: Services): Hono<Env> {
  return new Hono<Env>()
    .get("/leaderboard", async (c) => {
      const [rungs, own] = await Promise.all([ladder.top(MOST_RUNGS), ladder.rankOf(c.var.player?.id)]);
      return c.html(<LeaderboardPage page={c.var.page} rungs={rungs} own={own} ticket={ticketFor(c)} />);
    })
    .get("/players/:key", async (c) => {
      const profile = await profiles.find(c.req.param("key"));
      await c.var.rejoinQueue();
      if (!profile) return showProblem(c, "no-such-player");
      return c.html(<ProfilePage page={c.var.page} profile={profile} zone={c.var.player?.zone ?? "UTC"} />);
    })
    .get("/m/:id/players/:seat{[01]}", async (c) => {
      const key = await profiles.keyAt(c.req.param("id"), c.req.param("seat") === "0" ? 0 : 1);
      return key ? c.redirect(profilePath(key), 303) : showProblem(c, "no-such-player");
    });
}
