import type { Rejected } from "../../../views/board/board-props.ts";
import { explain } from "../../../views/messages/sentences.ts";
import { type LiveProps, TournamentPage } from "../../../views/tournaments/page.tsx";
import { tournamentPath } from "../../../views/tournaments/paths.ts";
import { parseRoomCode } from "../../features/lobby/index.ts";
import {
  EXTRA_MINUTES,
  type TournamentCommand,
  type TournamentRefusal,
  type Tournaments,
  type TournamentView,
} from "../../features/tournaments/index.ts";
import { lacksOwnName, type NamingParts } from "../accounts/naming.ts";
import { ticketFor } from "../accounts/tickets.ts";
import type { WebContext } from "../http/context.ts";
import { goTo, ProblemError } from "../http/responses.tsx";

export interface TournamentParts extends NamingParts {
  readonly tournaments: Tournaments;
}

export async function findTournament(
  c: WebContext,
  { tournaments }: Pick<TournamentParts, "tournaments">,
  { asStranger = false } = {},
): Promise<TournamentView> {
  const code = parseRoomCode(c.req.param("code") ?? "");
  const view = code.ok && (await tournaments.view(code.value, asStranger ? undefined : c.var.player?.id));
  if (!view) throw new ProblemError("no-such-tournament");
  return view;
}

export async function livePropsFor(
  c: WebContext,
  { tournaments }: TournamentParts,
  view: TournamentView,
): Promise<LiveProps> {
  return {
    page: { ...c.var.page, path: tournamentPath(view.code) },
    view,
    showsAll: c.req.query("all") !== undefined,
    unseenMatch: await tournaments.unseenMatch(view, c.var.player?.id),
  };
}

/** Shows the tournament's page, with the reason why a press or a name was refused, if one was. */
export async function showTournament(
  c: WebContext,
  parts: TournamentParts,
  { refusal, rejected }: { refusal?: TournamentRefusal; rejected?: Rejected } = {},
): Promise<Response> {
  const view = await findTournament(c, parts);
  const isForbidden = refusal?.reason === "not-host" || refusal?.reason === "removed";
  return c.html(
    <TournamentPage
      {...(await livePropsFor(c, parts, view))}
      ticket={ticketFor(c)}
      suggestedName={lacksOwnName(c, parts) ? undefined : c.var.player?.name}
      extraMinutes={EXTRA_MINUTES}
      asksToEnd={c.req.query("ask") === "end" && view.hostKey !== undefined && view.phase !== "over"}
      rejected={rejected}
      refusal={refusal && explain(c.var.page.t.tournaments.refusals, refusal)}
    />,
    rejected ? 422 : isForbidden ? 403 : refusal ? 409 : 200,
  );
}

/** Carries out the visitor's command. A visitor who is no player is neither a host nor an entrant. */
export async function attempt(
  c: WebContext,
  parts: TournamentParts,
  command: TournamentCommand,
): Promise<{ code: string; refusal?: TournamentRefusal }> {
  const { code } = await findTournament(c, parts);
  const { player } = c.var;
  if (!player) throw new ProblemError("signed-out");
  return { code, refusal: await parts.tournaments.change(code, { player, command }) };
}

export function respond(
  c: WebContext,
  parts: TournamentParts,
  { code, refusal }: Awaited<ReturnType<typeof attempt>>,
): Response | Promise<Response> {
  return refusal ? showTournament(c, parts, { refusal }) : goTo(c, tournamentPath(code));
}
