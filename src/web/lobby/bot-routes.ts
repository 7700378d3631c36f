import { Hono } from "hono";
import { z } from "zod";
import { matchPath } from "../../../views/matches/props.ts";
import type { BotMatches } from "../../features/lobby/index.ts";
import { LEVELS } from "../../features/matches/index.ts";
import { requirePlayer } from "../accounts/session.ts";
import type { Env } from "../http/context.ts";
import { readForm } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { goTo, ProblemError } from "../http/responses.tsx";
import { type MatchParts, respondToChange } from "../matches/responses.tsx";

const botForm = z
  .object({ level: z.enum(LEVELS), clocks: z.string().optional() })
  .transform(({ level, clocks }) => ({ level, timed: clocks !== "none" }));

interface Parts extends MatchParts {
  readonly botMatches: BotMatches;
}

/** Taking on a bot online: from the home page, or from a table that nobody has come to. */
export function botRoutes(guard: Guards, parts: Parts): Hono<Env> {
  return new Hono<Env>()
    .post("/bot", guard.guestForm({ limit: "rooms" }), async (c) => {
      const choice = await readForm(c, botForm);
      return goTo(c, matchPath(await parts.botMatches.start(await requirePlayer(c), choice)));
    })
    .post("/m/:id/bot", guard.matchCommand(), async (c) => {
      const choice = await readForm(c, botForm);
      const change = await parts.botMatches.insteadOfTable(c.req.param("id"), c.var.player, choice);
      if (!change) throw new ProblemError("no-such-match");
      const { nextId } = change.after;
      return nextId === null ? respondToChange(c, parts, change) : goTo(c, matchPath(nextId));
    });
}
