import { Hono } from "hono";
import { MatchBanner } from "../../../views/tournaments/match-banner.tsx";
import { TOURNAMENTS_PATH } from "../../../views/tournaments/paths.ts";
import type { Tournaments } from "../../features/tournaments/index.ts";
import type { Env } from "../http/context.ts";
import type { Guards } from "../http/guards.ts";

/** What an entrant's other pages poll. It answers 204 while no match waits, and 410 once their tournaments are over. */
export function bannerRoutes(guard: Guards, tournaments: Tournaments): Hono<Env> {
  return new Hono<Env>().get(`${TOURNAMENTS_PATH}/banner`, guard.poll(), async (c) => {
    const { player, page } = c.var;
    const own = player ? await tournaments.unfinishedOf(player.id) : [];
    const entered = own.filter(({ hasEntered }) => hasEntered);
    for (const { code } of entered.filter(({ phase }) => phase === "running")) {
      const view = await tournaments.view(code, player?.id);
      const matchId = view && (await tournaments.unseenMatch(view, player?.id));
      if (matchId) return c.html(<MatchBanner matchId={matchId} t={page.t} />);
    }
    return c.body(null, entered.length > 0 ? 204 : 410);
  });
}
