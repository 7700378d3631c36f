import { Hono } from "hono";
import { challengePath, dayPath, ownTryPath } from "../../../views/hunts/paths.ts";
import { HuntReviewPage } from "../../../views/reviews/page.tsx";
import { replaySteps } from "../../analysis/hindsight.ts";
import { turningPoint } from "../../analysis/review.ts";
import type { HuntState, Hunts } from "../../features/hunts/index.ts";
import type { Reviews } from "../../features/reviews/index.ts";
import { askedPosition } from "../board/stepper.ts";
import type { Env, WebContext } from "../http/context.ts";
import type { Guards } from "../http/guards.ts";
import { goTo } from "../http/responses.tsx";
import { zoneOf } from "../http/zone.ts";
import { showNoHunt } from "./responses.tsx";

interface Parts {
  readonly hunts: Hunts;
  readonly reviews: Reviews;
}

interface Reviewed {
  /** The hunt's address, under which its review is. */
  readonly path: string;
  /** Where its result is shown. */
  readonly back: string;
  readonly owner: string;
}

/** The review of the visitor's own hunt. It shows the fleet, so anyone who has not sunk that is led to the hunt. */
export function huntReviewRoutes(guard: Guards, { hunts, reviews }: Parts): Hono<Env> {
  async function show(c: WebContext, { view, result }: HuntState, { path, back, owner }: Reviewed): Promise<Response> {
    if (!result) return goTo(c, back);
    const { page, player } = c.var;
    const review = await reviews.work("hunt-review", `${path} ${player?.id}`, view);
    await c.var.rejoinQueue();
    const steps = replaySteps(view);
    const range = { path: `${path}/review`, field: "shot", last: steps.length - 1 };
    const position = askedPosition(c, range, review ? turningPoint(review) : 0);
    const names = [page.t.board.you, owner] as const;
    return c.html(<HuntReviewPage {...{ page, view, names, steps, review, position, back }} t={page.t} />);
  }

  return new Hono<Env>()
    .get("/daily/:day{[0-9-]+}/review", guard.page({ limit: "reviews" }), async (c) => {
      const daily = await hunts.daily.view(c.var.player?.id, await zoneOf(c), c.req.param("day"));
      if (!daily.ok) return showNoHunt(c, daily.refusal.reason);
      const path = dayPath(daily.value.day);
      return show(c, daily.value, { path, back: path, owner: c.var.page.t.hunts.daily.date(daily.value.day) });
    })
    .get("/c/:id/review", guard.page({ limit: "reviews" }), async (c) => {
      const challenge = await hunts.challenges.view(c.req.param("id"), c.var.player?.id);
      if (!challenge) return showNoHunt(c, "no-such-challenge");
      const path = challengePath(challenge.id);
      const back = challenge.own ? ownTryPath(challenge.id) : path;
      return show(c, challenge, { path, back, owner: c.var.page.t.hunts.challenge.hunt });
    });
}
