import { Hono } from "hono";
import { boardPropsOf, matchPath } from "../../../views/matches/props.ts";
import { Verdict } from "../../../views/matches/verdict.tsx";
import { NoReviewPage } from "../../../views/reviews/no-review-page.tsx";
import { ReviewPage } from "../../../views/reviews/page.tsx";
import { reviewFrames } from "../../../views/reviews/steps.tsx";
import { finishHtml } from "../../../views/ui/literals.ts";
import { hidesByHabit } from "../../../views/voyage/words.ts";
import { fleetOf, replaySteps } from "../../analysis/hindsight.ts";
import { type Review, turningPoint } from "../../analysis/review.ts";
import type { FleetTest } from "../../analysis/trials.ts";
import { SEATS, type Seat } from "../../engine/match/seat.ts";
import type { OnlineMatch } from "../../features/matches/index.ts";
import type { Reviews } from "../../features/reviews/index.ts";
import { askedPosition } from "../board/stepper.ts";
import type { Env, WebContext } from "../http/context.ts";
import type { Guards } from "../http/guards.ts";
import type { RenderCache } from "../http/render-cache.ts";
import { goTo } from "../http/responses.tsx";
import { findMatch, propsFor } from "../matches/responses.tsx";
import { type OnwardParts, onwardFromReview } from "../tournaments/onward.ts";

interface Parts extends OnwardParts {
  readonly reviews: Reviews;
  readonly renderCache: RenderCache;
  /** Counts one review against the visitor's limit, and returns false if that is used up. */
  readonly mayReview: (c: WebContext) => boolean;
}

/** Looking back on a match. Until the match is over, these respond with 409 and compute nothing. */
export function reviewRoutes(guard: Guards, parts: Parts): Hono<Env> {
  const { reviews } = parts;

  // If the review cannot be computed now, a replay is shown without it.
  async function reviewIfAllowed(c: WebContext, online: OnlineMatch): Promise<Review | undefined> {
    return (await reviews.kept(online.id)) ?? (parts.mayReview(c) ? reviews.ofMatch(online) : undefined);
  }

  /** The two addresses show one page. A replay opens at the start, and a review at the turning point. */
  async function show(c: WebContext, address: "replay" | "review"): Promise<Response> {
    const online = await findMatch(c, parts);
    const match = { ...propsFor(c, parts, online), page: c.var.page };
    const board = boardPropsOf(match);
    const { view } = board;
    if (view.phase !== "over") return c.html(<NoReviewPage {...match} />, 409);
    if (view.moves.length === 0) return c.html(<NoReviewPage {...match} />);

    const { leadsOn, onward } = await onwardFromReview(c, parts, online);
    if (onward) return goTo(c, onward);
    const isGraded = !hidesByHabit(match.online);
    const tested = SEATS.filter((seat) => c.req.queries("test")?.includes(String(seat)));
    const coach = (seat: Seat): Promise<FleetTest | undefined> | undefined =>
      tested.includes(seat) && (address === "review" || parts.mayReview(c))
        ? reviews.work("coach", `${online.id} ${seat}`, { rules: view.rules, fleet: fleetOf(view, seat) })
        : undefined;
    const [review, ...tests] = await Promise.all([
      isGraded ? (address === "review" ? reviews.ofMatch(online) : reviewIfAllowed(c, online)) : undefined,
      coach(0),
      coach(1),
    ]);
    await c.var.rejoinQueue();
    if ((address === "review" && isGraded && !review) || tested.some((seat) => !tests[seat]))
      return c.html(<NoReviewPage {...match} busy />, 503, { "Retry-After": "5" });

    const steps = replaySteps(view);
    const range = { path: `${matchPath(online.id)}/${address}`, field: "shot", last: steps.length - 1 };
    const position = askedPosition(c, range, address === "review" && review ? turningPoint(review) : 0);
    const whyUngraded = isGraded ? undefined : match.t.voyage.ungraded;
    const props = { ...board, t: match.t, steps, review, whyUngraded, position, tests };
    const seats = match.online.seats.map(({ identity, equippedIds }) => [identity, equippedIds]);
    const key = [online.id, view.viewer, match.t.site.language, seats, review !== undefined];
    const frames = await parts.renderCache.keep(c, "review", key, () => reviewFrames(props));
    return c.html(<ReviewPage {...props} page={match.page} match={match} frames={frames} leadsOn={leadsOn} />);
  }

  return new Hono<Env>()
    .get("/m/:id/replay", guard.page(), (c) => show(c, "replay"))
    .get("/m/:id/review", guard.page({ limit: "reviews" }), (c) => show(c, "review"))
    .get("/m/:id/verdict", guard.page(), async (c) => {
      const online = await findMatch(c, parts);
      if (!online.match.result) return c.body(null, 409);
      const review = online.match.moves.length > 0 ? await reviewIfAllowed(c, online) : undefined;
      await c.var.rejoinQueue();
      return review
        ? c.html(finishHtml(String(<Verdict {...propsFor(c, parts, online)} review={review} />)))
        : c.body(null, 204);
    });
}
