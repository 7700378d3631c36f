import { Hono } from "hono";
import { HomePage } from "../../../views/home/page.tsx";
import { matchPath } from "../../../views/matches/props.ts";
import type { Hunts } from "../../features/hunts/index.ts";
import type { Live } from "../../features/lists/index.ts";
import { paceChoices, type QuickMatch } from "../../features/lobby/index.ts";
import type { Voyage } from "../../features/voyage/index.ts";
import type { Settings } from "../../platform/config/settings.ts";
import { requirePlayer } from "../accounts/session.ts";
import { ticketFor } from "../accounts/tickets.ts";
import type { Env } from "../http/context.ts";
import type { Guards } from "../http/guards.ts";
import { goTo } from "../http/responses.tsx";
import { type InboxParts, inboxFor } from "../inbox/routes.tsx";
import { type OwnMatchParts, ownMatches } from "../lists/own-matches.ts";
import { listFor } from "../lists/streams.ts";

const MOST_RUNNING = 5;
const MOST_PAST = 3;

interface Parts extends OwnMatchParts, InboxParts {
  readonly settings: Settings;
  readonly live: Live;
  readonly hunts: Hunts;
  readonly voyage: Voyage;
  readonly quickMatch: QuickMatch;
}

export function homeRoutes(guard: Guards, parts: Parts): Hono<Env> {
  const paces = paceChoices(parts.settings.clocks);
  return new Hono<Env>()
    .get("/", guard.page(), async (c) => {
      const { page, player } = c.var;
      const [own, live, today, voyage, inbox] = await Promise.all([
        ownMatches(c, parts, { running: MOST_RUNNING, past: MOST_PAST }),
        listFor(parts.live, { ...page, place: "home" }),
        player && parts.hunts.daily.view(player.id, player.zone),
        parts.voyage.progressOf(player?.id),
        inboxFor(c, parts, "home"),
      ]);
      return c.html(
        <HomePage
          page={page}
          ticket={ticketFor(c)}
          own={own}
          live={live}
          paces={paces}
          voyage={voyage}
          inbox={inbox}
          daily={today?.ok ? today.value : undefined}
        />,
      );
    })
    .post("/quick", guard.guestForm({ limit: "rooms" }), async (c) =>
      goTo(c, matchPath(await parts.quickMatch.seat(await requirePlayer(c)))),
    );
}
