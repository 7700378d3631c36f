import { Hono } from "hono";
import { z } from "zod";
import { BotPage } from "../../../views/lobby/bot-page.tsx";
import { matchPath } from "../../../views/matches/props.ts";
import { rulesFor, VARIANTS } from "../../engine/variants/variants.ts";
import type { BotChoice, BotMatches, QuickMatch } from "../../features/lobby/index.ts";
import { ONLINE_LEVELS, viewerOf } from "../../features/matches/index.ts";
import { requirePlayer } from "../accounts/session.ts";
import { ticketFor } from "../accounts/tickets.ts";
import type { Env } from "../http/context.ts";
import { checkboxField, readForm } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { goTo, ProblemError } from "../http/responses.tsx";
import { findMatch, type MatchParts, respondToChange } from "../matches/responses.tsx";

const botForm = z.object({ level: z.enum(ONLINE_LEVELS), clocks: z.string().optional(), available: checkboxField });
/** The switches count only with a variant. Without one, the rules are those of a quick match. */
const chooserForm = botForm.extend({
  variant: z.enum(VARIANTS).optional(),
  noTouch: checkboxField,
  fireAgain: checkboxField,
});

/** A match that must wait for its player's return can have no clocks. */
function choiceOf({ level, clocks, available }: z.infer<typeof botForm>): BotChoice {
  return { level, available, timed: clocks !== "none" && !available };
}

interface Parts extends MatchParts {
  readonly botMatches: BotMatches;
  readonly quickMatch: QuickMatch;
}

/** The routes that start a match against a bot, and that leave one for a person who has arrived. */
export function botRoutes(guard: Guards, parts: Parts): Hono<Env> {
  return new Hono<Env>()
    .get("/bot", guard.page(), (c) => c.html(<BotPage page={c.var.page} ticket={ticketFor(c)} />))
    .post("/bot", guard.guestForm({ limit: "rooms" }), async (c) => {
      const form = await readForm(c, chooserForm);
      const { variant, noTouch, fireAgain } = form;
      const rules = variant && rulesFor(variant, { noTouch, fireAgain });
      if (rules && !rules.ok) throw new ProblemError(rules.refusal.reason);
      const choice = { ...choiceOf(form), rules: rules?.value };
      return goTo(c, matchPath(await parts.botMatches.start(await requirePlayer(c), choice)));
    })
    .post("/m/:id/bot", guard.matchCommand(), async (c) => {
      const choice = choiceOf(await readForm(c, botForm));
      const change = await parts.botMatches.insteadOfTable(c.req.param("id"), c.var.player, choice);
      if (!change) throw new ProblemError("no-such-match");
      const { nextId } = change.after;
      return nextId === null ? respondToChange(c, parts, change) : goTo(c, matchPath(nextId));
    })
    .post("/m/:id/accept", guard.matchCommand(), async (c) => {
      const { player } = c.var;
      const seatedAt = player && (await parts.quickMatch.accept(c.req.param("id"), player));
      if (seatedAt) return goTo(c, matchPath(seatedAt));
      const online = await findMatch(c, parts);
      const refusal = { reason: viewerOf(online, player?.id) === "spectator" ? "not-seated" : "person-gone" } as const;
      return respondToChange(c, parts, { before: online, after: online, refusal });
    });
}
