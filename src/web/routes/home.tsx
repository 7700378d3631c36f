import { Hono } from "hono";
import { matchPath } from "../../../views/online/props.ts";
import { HomePage } from "../../../views/pages/home.tsx";
import { paceChoices } from "../../features/lobby/pace.ts";
import { goTo } from "../answers.tsx";
import type { Env } from "../context.ts";
import { homePicture } from "../home-picture.ts";
import { requirePlayer, ticketFor } from "../middleware/session.ts";
import { ownMatches } from "../own-matches.ts";
import type { Services } from "../services.ts";
import { listFor } from "../streams/list-streams.ts";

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
