import { Hono } from "hono";
import { z } from "zod";
import { matchPath } from "../../../views/matches/props.ts";
import { explain } from "../../../views/messages/sentences.ts";
import { LiveParts } from "../../../views/tournaments/page.tsx";
import { tournamentPath } from "../../../views/tournaments/paths.ts";
import { resultsCsv } from "../../../views/tournaments/results.ts";
import { ScreenPage, ScreenParts, type ScreenProps } from "../../../views/tournaments/screen.tsx";
import { finishHtml } from "../../../views/ui/literals.ts";
import { requirePlayer } from "../accounts/session.ts";
import type { Env, WebContext } from "../http/context.ts";
import { readForm, textField } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { goTo } from "../http/responses.tsx";
import { attempt, findTournament, livePropsFor, respond, showTournament, type TournamentParts } from "./responses.tsx";

const joinForm = z.object({ name: textField });

/** The routes for a tournament's entrants and its spectators. */
export function tournamentRoutes(guard: Guards, parts: TournamentParts): Hono<Env> {
  const { tournaments, names } = parts;

  async function screenPropsFor(c: WebContext): Promise<ScreenProps> {
    // The screen is on a projector, so it shows only what a stranger may see, even in the host's browser.
    const view = await findTournament(c, parts, { asStranger: true });
    const shownId = /^[\w-]+$/.exec(c.req.query("battle") ?? "")?.[0];
    return { page: c.var.page, view, battles: await tournaments.battles(view, shownId) };
  }

  async function join(c: WebContext): Promise<Response> {
    const { t } = c.var.page;
    const { generatedNames, door, own } = await findTournament(c, parts);
    if (door && !own) return showTournament(c, parts, { refusal: door });
    const { name: text } = await readForm(c, joinForm);
    const name = generatedNames || text.trim() === "" ? undefined : await parts.names.parseFor(c.var.player, text);
    if (name && !name.ok)
      return showTournament(c, parts, { rejected: { text, message: explain(t.account.refusals, name.refusal) } });
    await requirePlayer(c);
    const tried = await attempt(c, parts, {
      type: "join",
      name: name?.value,
      spareNames: names.in(t.site.language).flat(),
    });
    return tried.refusal?.reason === "name-taken"
      ? showTournament(c, parts, { rejected: { text, message: explain(t.tournaments.refusals, tried.refusal) } })
      : respond(c, parts, tried);
  }

  const plain =
    (type: "withdraw" | "rest" | "play") =>
    async (c: WebContext): Promise<Response> =>
      respond(c, parts, await attempt(c, parts, { type }));

  return new Hono<Env>()
    .get("/t/:code", guard.page(), (c) => showTournament(c, parts))
    .get("/t/:code/state", guard.poll(), async (c) => {
      const view = await findTournament(c, parts);
      if (c.req.query("seen") === String(view.version)) return c.body(null, 204);
      return c.html(finishHtml(String(<LiveParts {...(await livePropsFor(c, parts, view))} />)));
    })
    .get("/t/:code/screen", guard.page(), async (c) => c.html(<ScreenPage {...(await screenPropsFor(c))} />))
    .get("/t/:code/screen/state", guard.page(), async (c) =>
      c.html(finishHtml(String(<ScreenParts {...(await screenPropsFor(c))} />))),
    )
    .get("/t/:code/watch", guard.page(), async (c) => {
      const { view, battles } = await screenPropsFor(c);
      const id = battles[0]?.id ?? view.matchIds[0];
      return goTo(c, id ? matchPath(id) : tournamentPath(view.code));
    })
    .get("/t/:code/results.csv", guard.page(), async (c) => {
      const view = await findTournament(c, parts);
      return c.body(resultsCsv(view, c.var.page.t), 200, {
        "Content-Type": "text/csv; charset=utf-8",
        "Content-Disposition": `attachment; filename="flotilla-${view.code}.csv"`,
      });
    })
    .post("/t/:code/join", guard.guestForm(), join)
    .post("/t/:code/withdraw", guard.form(), plain("withdraw"))
    .post("/t/:code/rest", guard.form(), plain("rest"))
    .post("/t/:code/play", guard.form(), plain("play"));
}
