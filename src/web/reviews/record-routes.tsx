import { Hono } from "hono";
import { boardPropsOf } from "../../../views/matches/props.ts";
import { NoReviewPage } from "../../../views/reviews/no-review-page.tsx";
import { unmarked } from "../../../views/ui/literals.ts";
import { recordText } from "../../engine/notation/record-text.ts";
import { localDay } from "../../platform/calendar.ts";
import type { Env } from "../http/context.ts";
import type { Guards } from "../http/guards.ts";
import { findMatch, propsFor, type ViewParts } from "../matches/responses.tsx";

/** A match's text record. Until the match is over, it responds with 409. */
export function recordRoutes(guard: Guards, parts: ViewParts): Hono<Env> {
  return new Hono<Env>().get("/m/:id/record", guard.page(), async (c) => {
    const online = await findMatch(c, parts);
    const props = { ...propsFor(c, parts, online), page: c.var.page };
    if (online.endedAt === null) return c.html(<NoReviewPage {...props} />, 409);
    const { view, names } = boardPropsOf(props);
    const day = localDay(online.endedAt, c.var.player?.zone ?? null);
    return c.text(recordText(view, [unmarked(names[0]), unmarked(names[1])], online.endedAt), 200, {
      "Content-Disposition": `attachment; filename="flotilla-${day}-${online.id.slice(0, 6)}.txt"`,
    });
  });
}
