import { Hono } from "hono";
import { dailyBoard } from "../../../views/hunts/daily.tsx";
import { dayPath } from "../../../views/hunts/paths.ts";
import { huntShotForm } from "../board-forms.ts";
import { readForm } from "../forms.ts";
import { answerBoard, hunterOf, showBoard, showNoHunt, visitOf } from "../hunt-answers.tsx";
import type { Env, Services, WebContext } from "../services.ts";

export function dailyRoutes(services: Services): Hono<Env> {
  const { daily } = services.hunts;

  async function show(c: WebContext): Promise<Response> {
    const view = await daily.view(c.var.player?.id, c.req.param("day"));
    return view ? showBoard(c, dailyBoard(view, visitOf(c))) : showNoHunt(c, "day");
  }

  return new Hono<Env>()
    .get("/daily", show)
    .get("/daily/:day{[0-9-]+}", show)
    .post("/daily/shots", async (c) => {
      const { day, typed, ...shot } = await readForm(c, huntShotForm);
      const fired = await daily.fire(hunterOf(c, services), day || undefined, shot);
      const view = fired && (await daily.view(c.var.player?.id, fired.day));
      if (!view) return showNoHunt(c, "day");
      return answerBoard(c, {
        path: dayPath(view.day),
        refusal: fired.refusal,
        typed: typed ? shot.cell : undefined,
        board: (visit) => dailyBoard(view, visit),
      });
    });
}
