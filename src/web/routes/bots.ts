import { Hono } from "hono";
import { z } from "zod";
import { matchPath } from "../../../views/online/props.ts";
import { LEVELS } from "../../features/matches/online-match.ts";
import { goTo, ProblemError } from "../answers.tsx";
import type { Env } from "../context.ts";
import { readForm } from "../forms.ts";
import { answerChange } from "../match-answers.tsx";
import { requirePlayer } from "../middleware/session.ts";
import type { Services } from "../services.ts";

const botForm = z.object({ level: z.enum(LEVELS) });

/** Taking on a bot online: from the home page, or from a table that nobody has come to. */
export function botRoutes(services: Services): Hono<Env> {
  return new Hono<Env>()
    .post("/bot", async (c) => {
      const { level } = await readForm(c, botForm);
      return goTo(c, matchPath(await services.botMatches.start(await requirePlayer(c, services), level)));
    })
    .post("/m/:id/bot", async (c) => {
      const { level } = await readForm(c, botForm);
      const change = await services.botMatches.insteadOfTable(c.req.param("id"), c.var.player, level);
      if (!change) throw new ProblemError("no-such-match");
      const { nextId } = change.after;
      return nextId === null ? answerChange(c, services, change) : goTo(c, matchPath(nextId));
    });
}
