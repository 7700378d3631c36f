import { Hono } from "hono";
import { HomePage } from "../../../views/home/page.tsx";
import { matchPath } from "../../../views/matches/props.ts";
import { paceChoices } from "../../features/lobby/index.ts";
import { requirePlayer, ticketFor } from "../accounts/session.ts";
import type { Env } from "../http/context.ts";
import { goTo } from "../http/responses.tsx";
import { ownMatches } from "../lists/own-matches.ts";
import { listFor } from "../lists/streams.ts";
import type { Services } from "../services.ts";
import { homePicture } from "./picture.ts";

const MOST_RUNNING = 5;
const MOST_PAST = 3;

export function homeRoutes(services: Services): Hono<Env> {
  const picture = homePicture();
  const paces = paceChoices(services.settings.clocks);
  return new Hono<Env>()
    .get("/", async (c) => {
      const { page } = c.var;
      const [own, live] = await Promise.all([
        ownMatches(c, services, { running: MOST_RUNNING, past: MOST_PAST }),
        listFor(services.live, { ...page, place: "home" }),
      ]);
      return c.html(
        <HomePage page={page} ticket={ticketFor(c)} own={own} live={live} paces={paces} picture={picture} />,
      );
    })
    .post("/quick", async (c) => goTo(c, matchPath(await services.quickMatch.seat(await requirePlayer(c, services)))));
}
