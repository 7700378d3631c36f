import { Hono } from "hono";
import { z } from "zod";
import { matchPath } from "../../../views/matches/props.ts";
import { LEVELS } from "../../features/matches/index.ts";
import { requirePlayer } from "../accounts/session.ts";
import type { Env } from "../http/context.ts";
import { readForm } from "../http/forms.ts";
import { goTo, ProblemError } from "../http/responses.tsx";
import { respondToChange } from "../matches/responses.tsx";
import type { Services } from "../services.ts";

const botForm = z
  .object({ level: z.enum(LEVELS), clocks: z.string().optional() })
  .transform(({ level, clocks }) => ({ level, timed: clocks !== "none" }));

/** Taking on a bot online: from the home page, or from a table that nobody has come to. */
export function botRoutes(services: Services): Hono<Env> {
  return new Hono<Env>()
    .post("/bot", async (c) => {
      const choice = await readForm(c, botForm);
      return goTo(c, matchPath(await services.botMatches.start(await requirePlayer(c, services), choice)));
    })
    .post("/m/:id/bot", async (c) => {
      const choice = await readForm(c, botForm);
      const change = await services.botMatches.insteadOfTable(c.req.param("id"), c.var.player, choice);
      if (!change) throw new ProblemError("no-such-match");
      const { nextId } = change.after;
      return nextId === null ? respondToChange(c, services, change) : goTo(c, matchPath(nextId));
    });
}
