import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { Hono } from "hono";
import { matchPath } from "../../../views/matches/props.ts";
import { wholeUpdate } from "../../../views/matches/update.tsx";
import { doneWords } from "../../../views/reports/forms.tsx";
import type { Visit } from "../../features/matches/index.ts";
import { nextIdFor, type OnlineMatch, versionFor, viewerOf } from "../../features/matches/index.ts";
import type { Env, WebContext } from "../http/context.ts";
import { readToken } from "../http/cookies.ts";
import type { Guards } from "../http/guards.ts";
import { requestHeader } from "../http/request-header.ts";
import { goTo, showProblem } from "../http/responses.tsx";
import { recentTalk } from "../talk/responses.ts";
import { type OnwardParts, onwardPath } from "../tournaments/onward.ts";
import { findMatch, type MatchParts, noteVisit, propsFor, showMatch } from "./responses.tsx";

const DIALOGS = ["rules", "leave", "talk", "share", "report"] as const;

/** The routes that show a match: its page, its stream, and its state for a tab that holds no stream. */
export function matchRoutes(
  guard: Guards,
  parts: MatchParts & OnwardParts,
  mayReview: (c: WebContext) => boolean,
): Hono<Env> {
  async function visitedMatch(c: WebContext, visit?: Visit): Promise<OnlineMatch> {
    const online = await findMatch(c, parts);
    noteVisit(c, parts, online, visit);
    return online;
  }

  /** Most requests for the state only answer a heartbeat. If the page's stream is here and up to date, none needs a query. */
  function currentOnPage(c: WebContext): OnlineMatch | undefined {
    const online = parts.streams.audienceOf(c.req.param("id") ?? "")?.streamedTo(requestHeader(c, "flotilla-page"));
    const version = online && versionFor(online, viewerOf(online, c.var.player?.id));
    return c.req.query("version") === String(version) ? online : undefined;
  }

  return new Hono<Env>()
    .post("/m/:id/depart", guard.matchCommand(), async (c) => {
      const online = await findMatch(c, parts);
      const seat = viewerOf(online, c.var.player?.id);
      if (seat !== "spectator") parts.matches.presence.depart(online, seat);
      return c.body(null, 204);
    })
    .get("/m/:id", guard.page(), async (c) => {
      const online = await visitedMatch(c);
      const { follow, open, ship, taken, warn, done } = c.req.query();
      const merged = online.match.result?.reason === "cancelled";
      const nextId = nextIdFor(online, viewerOf(online, c.var.player?.id));
      if (nextId !== null && (merged || follow !== undefined)) return goTo(c, matchPath(nextId));
      const onward = await onwardPath(c, parts, online);
      if (onward) return goTo(c, onward);
      // Only a page with scripts off reloads itself with `follow`. Its next reload then finds the review's sentence.
      if (follow !== undefined && online.match.result && online.match.moves.length > 0 && mayReview(c))
        parts.reviews.prepare(online);
      return showMatch(c, parts, online, {
        open: DIALOGS.find((name) => name === open),
        picked: ship === undefined ? undefined : Number(ship),
        notice: taken === undefined ? doneWords(done, c.var.page.t) : c.var.page.t.lobby.seatTaken,
        warns: warn !== undefined && c.var.player?.email === null ? true : undefined,
      });
    })
    .get("/m/:id/state", guard.poll(), async (c) => {
      const visit = { hidden: c.req.query("hidden") !== undefined };
      const current = currentOnPage(c);
      if (current) {
        noteVisit(c, parts, current, visit);
        return c.body(null, 204);
      }
      const online = await visitedMatch(c, visit);
      const said = await recentTalk(c, parts, online);
      const props = propsFor(c, parts, online);
      const news = (c.req.query("version") === String(props.online.version) ? "" : wholeUpdate(props)) + said;
      return news ? c.html(news) : c.body(null, 204);
    })
    .get("/m/:id/events", guard.matchStream(), async (c) => {
      if (c.req.method === "HEAD") return c.body(null, 405, { Allow: "GET" });
      const { player } = c.var;
      const token = readToken(c, "flotilla");
      const found = await parts.streams.open(c.env.outgoing, {
        matchId: c.req.param("id"),
        session: token && player ? { token, playerId: player.id } : undefined,
        t: c.var.page.t,
        cosmeticUrls: c.var.page.cosmeticUrls,
        origin: c.var.origin,
        page: requestHeader(c, "flotilla-page"),
      });
      return found ? RESPONSE_ALREADY_SENT : showProblem(c, "no-such-match");
    });
}
