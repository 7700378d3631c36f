import { Hono } from "hono";
import { ProfilePage } from "../../../views/profiles/page.tsx";
import { profilePath } from "../../../views/ratings/paths.ts";
import { crestOfProfile } from "../../features/accounts/index.ts";
import type { Blocks } from "../../features/blocks/index.ts";
import type { Friends } from "../../features/friends/index.ts";
import type { Profiles } from "../../features/profiles/index.ts";
import { ticketFor } from "../accounts/tickets.ts";
import type { Env } from "../http/context.ts";
import type { Guards } from "../http/guards.ts";
import { showProblem } from "../http/responses.tsx";

interface Parts {
  readonly profiles: Profiles;
  readonly friends: Friends;
  readonly blocks: Blocks;
}

export function profileRoutes(guard: Guards, { profiles, friends, blocks }: Parts): Hono<Env> {
  return new Hono<Env>()
    .get("/players/:key", guard.page({ limit: "reviews" }), async (c) => {
      const { page, player } = c.var;
      const key = c.req.param("key");
      const { id, profile } = (await profiles.find(key)) ?? {};
      if (id === undefined || !profile) return showProblem(c, "no-such-player");
      const known = player && (await friends.find(player.id, key));
      const block = player && (await blocks.find(player.id, id));
      await c.var.rejoinQueue();
      return c.html(
        <ProfilePage
          page={page}
          profile={profile}
          friend={known?.friend}
          profileKey={key}
          crest={crestOfProfile(key)}
          zone={player?.zone ?? "UTC"}
          reporting={id === player?.id ? undefined : { path: profilePath(key), ticket: ticketFor(c), block }}
          done={c.req.query("done")}
        />,
      );
    })
    .get("/m/:id/players/:seat{[01]}", guard.page(), async (c) => {
      const key = await profiles.keyAt(c.req.param("id"), c.req.param("seat") === "0" ? 0 : 1);
      return key ? c.redirect(profilePath(key), 303) : showProblem(c, "no-such-player");
    });
}
