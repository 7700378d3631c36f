import { Hono } from "hono";
import { HuntStep, RangeBotPage } from "../../../views/range/bot-page.tsx";
import { rangePath } from "../../../views/range/paths.ts";
import { TablePage } from "../../../views/range/table-page.tsx";
import { framesMarkup } from "../../../views/ui/stepper.tsx";
import { replaySteps } from "../../analysis/hindsight.ts";
import type { Standings } from "../../features/range/index.ts";
import { askedPosition } from "../board/stepper.ts";
import type { Env, WebContext } from "../http/context.ts";
import type { Guards } from "../http/guards.ts";
import type { RenderCache } from "../http/render-cache.ts";
import { ProblemError } from "../http/responses.tsx";

export function rangeRoutes(guard: Guards, standings: Standings, renderCache: RenderCache): Hono<Env> {
  async function showBot(c: WebContext, noTouch: boolean): Promise<Response> {
    const { page } = c.var;
    const botKey = c.req.param("key") ?? "";
    const results = await standings.resultsOf(botKey, noTouch);
    if (!results) throw new ProblemError("no-such-player");
    const steps = results.longest ? replaySteps(results.longest) : [];
    const last = steps.length - 1;
    const key = [botKey, noTouch, page.t.site.language, results.longest?.moves.map(({ shots }) => shots[0]?.cell)];
    const replay = results.longest && {
      steps,
      position: askedPosition(c, { path: rangePath(botKey, noTouch), field: "shot", last }, last),
      frames: await renderCache.keep(c, "review", key, () =>
        framesMarkup(steps.map((step) => [<HuntStep step={step} t={page.t} />])),
      ),
    };
    return c.html(<RangeBotPage page={page} botKey={botKey} noTouch={noTouch} results={results} replay={replay} />);
  }

  const routes = new Hono<Env>();
  // "no-touch" would also pass for a bot's key, so its routes come first.
  for (const noTouch of [true, false]) {
    routes
      .get(rangePath(undefined, noTouch), guard.page({ limit: "reviews" }), async (c) =>
        c.html(<TablePage page={c.var.page} noTouch={noTouch} table={await standings.table(noTouch)} />),
      )
      .get(rangePath(":key", noTouch), guard.page({ limit: "reviews" }), (c) => showBot(c, noTouch));
  }
  return routes;
}
