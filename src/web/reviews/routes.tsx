import { Hono } from "hono";
import { boardPropsOf, matchPath } from "../../../views/matches/props.ts";
import { NoReviewPage, ReviewPage } from "../../../views/reviews/page.tsx";
import { reviewFrames } from "../../../views/reviews/shots.tsx";
import { fleetOf, reviewSteps } from "../../analysis/hindsight.ts";
import { SEATS } from "../../engine/match/seat.ts";
import type { Reviews } from "../../features/reviews/index.ts";
import { askedPosition } from "../board/stepper.ts";
import type { Env } from "../http/context.ts";
import type { Guards } from "../http/guards.ts";
import type { RenderCache } from "../http/render-cache.ts";
import { findMatch, propsFor, type ViewParts } from "../matches/responses.tsx";

interface Parts extends ViewParts {
  readonly reviews: Reviews;
  readonly renderCache: RenderCache;
}

/** A match's review and coach. Until the match is over, they respond with 409 and compute nothing. */
export function reviewRoutes(guard: Guards, parts: Parts): Hono<Env> {
  const { reviews } = parts;
  return new Hono<Env>().get("/m/:id/review", guard.page({ limit: "reviews" }), async (c) => {
    const online = await findMatch(c, parts);
    const { view, names } = boardPropsOf(propsFor(c, parts, online));
    const match = { page: c.var.page, id: online.id };
    if (view.phase !== "over") return c.html(<NoReviewPage {...match} why="running" />, 409);
    if (view.moves.length === 0) return c.html(<NoReviewPage {...match} why="noShots" />);

    const seat = SEATS.find((each) => String(each) === c.req.query("test"));
    const [review, test] = await Promise.all([
      reviews.ofMatch(online),
      seat !== undefined &&
        reviews.work("coach", `${online.id} ${seat}`, { rules: view.rules, fleet: fleetOf(view, seat) }),
    ]);
    await c.var.rejoinQueue();
    if (!review || test === undefined)
      return c.html(<NoReviewPage {...match} why="busy" />, 503, { "Retry-After": "5" });

    const position = askedPosition(c, {
      path: `${matchPath(online.id)}/review`,
      field: "shot",
      last: review.shots.length,
    });
    const tested = test && seat !== undefined ? { seat, test } : undefined;
    const props = { view, names, review, position, tested, steps: reviewSteps(view), t: c.var.page.t };
    const key = [online.id, view.viewer, props.t.site.language, names];
    const frames = await parts.renderCache.keep(c, "review", key, () => reviewFrames(props));
    return c.html(<ReviewPage {...match} {...props} frames={frames} />);
  });
}
