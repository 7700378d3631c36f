import { Hono } from "hono";
import { z } from "zod";
import { matchPath } from "../../../views/matches/props.ts";
import { VoyagePage } from "../../../views/voyage/page.tsx";
import { CAPTAIN_IDS } from "../../features/matches/index.ts";
import type { Voyage } from "../../features/voyage/index.ts";
import { requirePlayer } from "../accounts/session.ts";
import { ticketFor } from "../accounts/tickets.ts";
import type { Env } from "../http/context.ts";
import { readForm } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { goTo, ProblemError } from "../http/responses.tsx";

const sailForm = z.object({ captain: z.enum(CAPTAIN_IDS).optional() });

export function voyageRoutes(guard: Guards, voyage: Voyage): Hono<Env> {
  return new Hono<Env>()
    .get("/voyage", guard.page(), async (c) => {
      const progress = await voyage.progressOf(c.var.player?.id);
      const chosen = progress.islands.find(({ captain }) => captain === (c.req.query("island") ?? progress.next));
      if (!chosen) return goTo(c, "/voyage");
      return c.html(<VoyagePage page={c.var.page} progress={progress} chosen={chosen} ticket={ticketFor(c)} />);
    })
    .post("/voyage", guard.guestForm({ limit: "rooms" }), async (c) => {
      const { captain } = await readForm(c, sailForm);
      const id = await voyage.sail(await requirePlayer(c), captain);
      if (!id) throw new ProblemError("island-locked");
      return goTo(c, matchPath(id));
    });
}
