import { Hono } from "hono";
import { z } from "zod";
import type { Rejected } from "../../../views/board/board-props.ts";
import { explain } from "../../../views/messages/sentences.ts";
import { ClaimPage, EntrantPage } from "../../../views/tournaments/host-pages.tsx";
import { tournamentPath } from "../../../views/tournaments/paths.ts";
import type { TournamentCommand, TournamentView } from "../../features/tournaments/index.ts";
import { requirePlayer } from "../accounts/session.ts";
import { ticketFor } from "../accounts/tickets.ts";
import type { Env, WebContext } from "../http/context.ts";
import { checkboxField, indexField, readForm, textField } from "../http/forms.ts";
import type { Guards } from "../http/guards.ts";
import { goTo, ProblemError } from "../http/responses.tsx";
import { attempt, findTournament, respond, showTournament, type TournamentParts } from "./responses.tsx";

const endForm = z.object({ confirmed: checkboxField });
const timeForm = z.object({ minutes: indexField });
const nameForm = z.object({ name: textField });
const settleForm = z.object({ match: textField });

const numberOf = (c: WebContext): number => Number(c.req.param("number"));

/** The routes for a tournament's host. The model refuses anyone else's commands. */
export function hostRoutes(guard: Guards, parts: TournamentParts): Hono<Env> {
  const run = async (c: WebContext, command: TournamentCommand): Promise<Response> =>
    respond(c, parts, await attempt(c, parts, command));

  async function showEntrant(c: WebContext, rejected?: Rejected): Promise<Response> {
    const view = await findTournament(c, parts);
    if (view.hostKey === undefined) return showTournament(c, parts, { refusal: { reason: "not-host" } });
    const row = view.rows.find(({ number, identity }) => number === numberOf(c) && identity?.kind === "player");
    if (!row) return goTo(c, tournamentPath(view.code));
    return c.html(<EntrantPage page={c.var.page} view={view} row={row} rejected={rejected} />, rejected ? 422 : 200);
  }

  async function rename(c: WebContext): Promise<Response> {
    const { t } = c.var.page;
    const { name: text } = await readForm(c, nameForm);
    const name = parts.names.parse(text);
    if (!name.ok) return showEntrant(c, { text, message: explain(t.account.refusals, name.refusal) });
    const tried = await attempt(c, parts, { type: "rename", number: numberOf(c), name: name.value });
    return tried.refusal?.reason === "name-taken"
      ? showEntrant(c, { text, message: explain(t.tournaments.refusals, tried.refusal) })
      : respond(c, parts, tried);
  }

  async function findByKey(c: WebContext): Promise<TournamentView> {
    const view = await findTournament(c, parts);
    if (!(await parts.tournaments.isHostKey(view.code, c.req.param("key") ?? "")))
      throw new ProblemError("no-such-tournament");
    return view;
  }

  const routes = new Hono<Env>();
  for (const type of ["start", "lock", "unlock", "pause", "resume"] as const)
    routes.post(`/t/:code/${type}`, guard.form(), (c) => run(c, { type }));
  return routes
    .post("/t/:code/add-time", guard.form(), async (c) =>
      run(c, { type: "add-time", ...(await readForm(c, timeForm)) }),
    )
    .post("/t/:code/end", guard.form(), async (c) => {
      if ((await readForm(c, endForm)).confirmed) return run(c, { type: "end" });
      return goTo(c, `${tournamentPath((await findTournament(c, parts)).code)}?ask=end`);
    })
    .get("/t/:code/entrants/:number", guard.page(), (c) => showEntrant(c))
    .post("/t/:code/entrants/:number/rename", guard.form(), rename)
    .post("/t/:code/entrants/:number/remove", guard.form(), (c) => run(c, { type: "remove", number: numberOf(c) }))
    .post("/t/:code/entrants/:number/settle", guard.form(), async (c) =>
      run(c, { type: "settle", number: numberOf(c), matchId: (await readForm(c, settleForm)).match }),
    )
    .get("/t/:code/host/:key", guard.page(), async (c) => {
      const view = await findByKey(c);
      if (view.hostKey !== undefined) return goTo(c, tournamentPath(view.code));
      return c.html(<ClaimPage page={c.var.page} view={view} ticket={ticketFor(c)} />);
    })
    .post("/t/:code/host/:key", guard.guestForm(), async (c) => {
      await findByKey(c);
      await requirePlayer(c);
      return run(c, { type: "host", key: c.req.param("key") });
    });
}
