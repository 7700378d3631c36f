import { Hono } from "hono";
import { ProfilePage } from "../../../views/profiles/page.tsx";
import { profilePath } from "../../../views/ratings/paths.ts";
import { crestOfProfile } from "../../features/accounts/index.ts";
import type { Friends } from "../../features/friends/index.ts";
import type { Profiles } from "../../features/profiles/index.ts";
import type { Env } from "../http/context.ts";
import type { Guards } from "../http/guards.ts";
import { showProblem } from "../http/responses.tsx";

export function profileRoutes(guard: Guards, profiles: Profiles, friends: Friends): Hono<Env> {
  return new Hono<Env>()
    .get("/players/:key", guard.page({ limit: "reviews" }), async (c) => {
      const profile = await profiles.find(c.req.param("key"));
      const known = profile && c.var.player && (await friends.find(c.var.player.id, c.req.param("key")));
      await c.var.rejoinQueue();
      if (!profile) return showProblem(c, "no-such-player");
      return c.html(
        <ProfilePage
          page={c.var.page}
          profile={profile}
          friend={known?.friend}
          crest={crestOfProfile(c.req.param("key"))}
          zone={c.var.player?.zone ?? "UTC"}
        />,
      );
    })
    .get("/m/:id/players/:seat{[01]}", guard.page(), async (c) => {
      const key = await profiles.keyAt(c.req.param("id"), c.req.param("seat") === "0" ? 0 : 1);
      return key ? c.redirect(profilePath(key), 303) : showProblem(c, "no-such-player");
    });
}
