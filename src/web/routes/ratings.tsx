import { Hono } from "hono";
import { LeaderboardPage } from "../../../views/pages/leaderboard.tsx";
import { ProfilePage } from "../../../views/pages/profile.tsx";
import { profilePath } from "../../../views/ratings/paths.ts";
import { showProblem } from "../answers.tsx";
import type { Env } from "../context.ts";
import { ticketFor } from "../middleware/session.ts";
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
