import { Hono } from "hono";
import type { Board, Visit } from "../../../views/hunts/board.tsx";
import { dailyBoard } from "../../../views/hunts/daily.tsx";
import { dayPath } from "../../../views/hunts/paths.ts";
import { resultsRefresh } from "../../../views/hunts/refresher.tsx";
import type { Accounts } from "../../features/accounts/index.ts";
import type { DailyView, Hunts } from "../../features/hunts/index.ts";
import { isPending } from "../../features/hunts/index.ts";
import { huntShotForm } from "../board/forms.ts";
import { watchOf } from "../http/changes.tsx";
import type { Env, WebContext } from "../http/context.ts";
import { readForm } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { keepZone, zoneOf } from "../http/zone.ts";
import { hunterOf, respondWithBoard, showBoard, showNoHunt, visitOf } from "./responses.tsx";

interface Parts {
  readonly hunts: Hunts;
  readonly accounts: Accounts;
}

/** The daily hunt, and the time zone that its days go by. */
export function dailyRoutes(guard: Guards, { hunts, accounts }: Parts): Hono<Env> {
  const { daily } = hunts;

  function boardOf(shown: DailyView, visit: Visit): Board {
    const { day, practice, view, result, zone } = shown;
    // Until its first shot, today's page moves on with the calendar.
    const path = practice || view.moves.length > 0 ? dayPath(day) : dayPath("today");
    const pending = isPending(result);
    return {
      ...dailyBoard(shown, visit),
      watch: watchOf(path, shown, pending),
      refresh: result ? resultsRefresh(path, pending) : { url: path, seconds: daily.secondsToMidnight(zone) },
    };
  }

  async function show(c: WebContext, day?: string): Promise<Response> {
    const view = await daily.view(c.var.player?.id, await zoneOf(c), day);
    return view.ok ? showBoard(c, boardOf(view.value, visitOf(c))) : showNoHunt(c, view.refusal.reason);
  }

  return new Hono<Env>()
    .post("/zone", guard.form(), async (c) => {
      await keepZone(c, accounts);
      return c.body(null, 204);
    })
    .get("/daily", guard.page(), (c) => show(c))
    .get("/daily/:day{[0-9-]+}", guard.page(), (c) => show(c, c.req.param("day")))
    .get("/daily/today", guard.page(), (c) => show(c, "today"))
    .post("/daily/shots", guard.guestForm({ metric: "shot" }), async (c) => {
      const { day, typed, ...shot } = await readForm(c, huntShotForm);
      const zone = await zoneOf(c);
      const fired = await daily.fire(hunterOf(c), zone, day || undefined, shot);
      if (!fired.ok) return showNoHunt(c, fired.refusal.reason);
      await keepZone(c, accounts);
      const view = await daily.view(c.var.player?.id, zone, fired.value.day);
      if (!view.ok) return showNoHunt(c, view.refusal.reason);
      return respondWithBoard(c, {
        path: dayPath(view.value.day),
        refusal: fired.value.refusal,
        typed: typed ? shot.cell : undefined,
        board: (visit) => boardOf(view.value, visit),
      });
    });
}
