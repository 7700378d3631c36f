import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { Hono } from "hono";
import { LivePage } from "../../../views/lists/live-page.tsx";
import { listUpdate } from "../../../views/lists/live-update.tsx";
import { MatchesPage } from "../../../views/lists/own-page.tsx";
import type { Hunts } from "../../features/hunts/index.ts";
import { type Live, NO_STATS } from "../../features/lists/index.ts";
import { ticketFor } from "../accounts/tickets.ts";
import type { Env, WebContext } from "../http/context.ts";
import { rowNumberField } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { goTo } from "../http/responses.tsx";
import { sentListOf } from "../hunts/sent-list.ts";
import type { Streams } from "../matches/streams/streams.ts";
import { type OwnMatchParts, ownMatches } from "./own-matches.ts";
import { type ListReader, listFor } from "./streams.ts";

const MOST_RUNNING = 100;
const PAGE_LENGTH = 20;

/** `/live/events` is the home page's short list. `/live/ID/events` is the whole page, featuring that battle. */
function readerOf(c: WebContext): ListReader {
  const { t, cosmeticUrls } = c.var.page;
  const featuredId = c.req.param("featured");
  return { t, cosmeticUrls, place: featuredId === undefined ? "home" : "live", featuredId };
}

interface Parts extends OwnMatchParts {
  readonly live: Live;
  readonly streams: Streams;
  readonly hunts: Hunts;
}

export function listRoutes(guard: Guards, parts: Parts): Hono<Env> {
  const { live, history, streams } = parts;
  return new Hono<Env>()
    .get("/live", guard.page(), async (c) => {
      const props = await listFor(live, { ...c.var.page, place: "live", featuredId: c.req.query("featured") });
      return c.html(<LivePage {...props} page={c.var.page} ticket={ticketFor(c)} />);
    })
    .on("GET", ["/live/state", "/live/:featured/state"], guard.page(), async (c) =>
      c.html(listUpdate(await listFor(live, readerOf(c)))),
    )
    .on("GET", ["/live/events", "/live/:featured/events"], guard.stream(), async (c) => {
      if (c.req.method === "HEAD") return c.body(null, 405, { Allow: "GET" });
      await streams.openList(c.env.outgoing, readerOf(c));
      return RESPONSE_ALREADY_SENT;
    })
    .get("/matches", guard.page(), async (c) => {
      const { player, page } = c.var;
      const key = c.req.query("before");
      if (key !== undefined && !rowNumberField.safeParse(key).success) return goTo(c, "/matches");
      const before = key === undefined ? undefined : Number(key);
      const own = await ownMatches(c, parts, { running: key ? 0 : MOST_RUNNING, past: PAGE_LENGTH, before });
      if (key && own.past.length === 0) return goTo(c, "/matches");
      const stats = player ? await history.stats(player.id) : NO_STATS;
      const sent = key ? undefined : await sentListOf(c, parts.hunts, true);
      return c.html(
        <MatchesPage
          page={page}
          own={own}
          stats={stats}
          sent={sent?.challenges.length ? sent : undefined}
          paged={Boolean(key)}
          ticket={ticketFor(c)}
        />,
      );
    });
}
