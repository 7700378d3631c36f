import { Hono } from "hono";
import { matchPath } from "../../../views/online/props.ts";
import { HomePage } from "../../../views/pages/home.tsx";
import { goTo } from "../answers.tsx";
import { homePicture } from "../home-picture.ts";
import { propsFor } from "../match-answers.tsx";
import { requirePlayer, ticketFor } from "../middleware/session.ts";
import type { Env, Services } from "../services.ts";

const MOST_RUNNING = 5;

export function homeRoutes(services: Services): Hono<Env> {
  const picture = homePicture();
  return new Hono<Env>()
    .get("/", async (c) => {
      const { player, page } = c.var;
      const running = player ? await services.matches.runningFor(player.id, MOST_RUNNING) : [];
      const views = running.map((online) => propsFor(c, services, online).online);
      return c.html(<HomePage page={page} ticket={ticketFor(c)} running={views} picture={picture} />);
    })
    .post("/quick", async (c) => goTo(c, matchPath(await services.quickMatch.seat(await requirePlayer(c, services)))));
}
