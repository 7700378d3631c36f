import { Hono } from "hono";
import { matchPath } from "../../../views/matches/props.ts";
import { tournamentPath } from "../../../views/tournaments/paths.ts";
import type { OnlineMatch } from "../../features/matches/index.ts";
import type { Tournaments, TournamentView } from "../../features/tournaments/index.ts";
import type { Env, WebContext } from "../http/context.ts";
import type { Guards } from "../http/guards.ts";
import { goTo } from "../http/responses.tsx";
import { findMatch, type ViewParts } from "../matches/responses.tsx";

// Redirects from a tournament's match to the viewer's next match, or back to the tournament.

/** How long the end of a match stays on the screen. */
const ENDING_MS = 5000;

export interface OnwardParts extends ViewParts {
  readonly tournaments: Tournaments;
}

/** A match's link can be shared, so its tournament is found only for an entrant or a host, unless it is listed. */
async function ownTournament(
  c: WebContext,
  { tournaments }: OnwardParts,
  online: OnlineMatch,
): Promise<TournamentView | undefined> {
  const { player } = c.var;
  const view = online.terms.refereed && (await tournaments.viewAround(online.id, player?.id));
  return view && (view.own ?? view.hostKey ?? view.listed) ? view : undefined;
}

async function nextPath(
  c: WebContext,
  parts: OnwardParts,
  { id, endedAt }: OnlineMatch,
  view: TournamentView,
): Promise<string | undefined> {
  if (endedAt !== null && parts.clock.now() - endedAt < ENDING_MS) return undefined;
  const unseen = await parts.tournaments.unseenMatch(view, c.var.player?.id);
  if (unseen && unseen !== id) return matchPath(unseen);
  return endedAt !== null && c.req.query("follow") !== undefined ? tournamentPath(view.code) : undefined;
}

/** Where the viewer of this match should be instead, if anywhere. */
export async function onwardPath(c: WebContext, parts: OnwardParts, online: OnlineMatch): Promise<string | undefined> {
  // A visitor with no account has no match of their own, so nothing leads them away from one that is running.
  if (!c.var.player && online.endedAt === null) return undefined;
  const view = await ownTournament(c, parts, online);
  return view && nextPath(c, parts, online, view);
}

/** A review leads on only while its viewer may yet be given another match in the tournament. */
export async function onwardFromReview(
  c: WebContext,
  parts: OnwardParts,
  online: OnlineMatch,
): Promise<{ leadsOn: boolean; onward?: string | undefined }> {
  const view = await ownTournament(c, parts, online);
  const mayBePaired = view?.phase === "running" && typeof view.own === "object" && view.own.state !== "out";
  return mayBePaired ? { leadsOn: true, onward: await nextPath(c, parts, online, view) } : { leadsOn: false };
}

export function onwardRoutes(guard: Guards, parts: OnwardParts): Hono<Env> {
  const find = async (c: WebContext): Promise<TournamentView | undefined> =>
    ownTournament(c, parts, await findMatch(c, parts));
  const goBack = (c: WebContext, view: TournamentView | undefined): Response =>
    goTo(c, view ? tournamentPath(view.code) : "/");

  return new Hono<Env>()
    .get("/m/:id/onward", guard.poll(), async (c) => {
      const online = await findMatch(c, parts);
      const view = await ownTournament(c, parts, online);
      const path = view && (await nextPath(c, parts, online, view));
      if (path) return c.text(path);
      const mayStillLead = view && (view.phase !== "over" || c.req.query("follow") !== undefined);
      return c.body(null, mayStillLead ? 204 : 410);
    })
    .get("/m/:id/tournament", guard.page(), async (c) => goBack(c, await find(c)))
    .post("/m/:id/tournament/rest", guard.playerForm(), async (c) => {
      const [view, { player }] = [await find(c), c.var];
      if (view && player) await parts.tournaments.change(view.code, { player, command: { type: "rest" } });
      return goBack(c, view);
    });
}
