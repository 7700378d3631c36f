import { type Board, BoardPage, boardUpdate, type Visit } from "../../../views/hunts/board.tsx";
import { NoHuntPage } from "../../../views/hunts/challenge-pages.tsx";
import { noticeUpdate } from "../../../views/matches/update.tsx";
import { explain, type Sentences } from "../../../views/messages/sentences.ts";
import type { ArrangingRefusal, DayRefusal, FiringRefusal, Hunter } from "../../features/hunts/index.ts";
import type { OnlineRefusal } from "../../features/matches/index.ts";
import { requirePlayer } from "../accounts/session.ts";
import { ticketFor } from "../accounts/tickets.ts";
import { statusOf } from "../board/refusal-status.ts";
import { asksForChanges, respondWithChanges } from "../http/changes.tsx";
import type { WebContext } from "../http/context.ts";
import { goTo, isHtmx } from "../http/responses.tsx";

type Refusal = FiringRefusal | ArrangingRefusal;

interface Outcome {
  /** The page that shows this board. */
  readonly path: string;
  readonly refusal?: Refusal;
  /** What the player typed, to be handed back if it is refused. */
  readonly typed?: string;
  board(visit: Visit): Board;
}

export function visitOf(c: WebContext): Visit {
  return { page: c.var.page, origin: c.var.origin, ticket: ticketFor(c) };
}

export function hunterOf(c: WebContext): Hunter {
  return { id: c.var.player?.id, enrol: async () => (await requirePlayer(c)).id };
}

export function showBoard(c: WebContext, board: Board): Response | Promise<Response> {
  if (!asksForChanges(c)) return c.html(<BoardPage page={c.var.page} board={board} />);
  return board.watch ? respondWithChanges(c, board.watch, [board.status, board.stage]) : c.body(null, 204);
}

export function showNoHunt(
  c: WebContext,
  reason: DayRefusal["reason"] | "no-such-challenge",
): Response | Promise<Response> {
  const { daily, challenge } = c.var.page.t.hunts;
  const words = {
    "no-such-day": daily.noSuchDay,
    "day-not-over": daily.notOver,
    "no-such-challenge": challenge.missing,
  }[reason];
  const status = reason === "day-not-over" ? 409 : 404;
  return c.html(isHtmx(c) ? noticeUpdate(words.title) : <NoHuntPage page={c.var.page} {...words} />, status);
}

/** Responds to a command with the current board, and with the reason if it was refused. */
export function respondWithBoard(
  c: WebContext,
  { path, refusal, typed, board }: Outcome,
): Response | Promise<Response> {
  if (!refusal && !isHtmx(c)) return goTo(c, path);
  const page = { ...c.var.page, path };
  const sentences: Sentences<OnlineRefusal> = { ...page.t.refusals, ...page.t.hunts.refusals };
  const message = refusal && explain<OnlineRefusal>(sentences, refusal);
  const status = refusal ? statusOf(refusal) : 200;
  const rejected = message && typed !== undefined && status === 422 ? { text: typed, message } : undefined;
  const notice = rejected ? undefined : message;
  const shown = board({ ...visitOf(c), page, rejected });
  return c.html(
    isHtmx(c) ? boardUpdate(shown, notice) : <BoardPage page={page} board={shown} notice={notice} />,
    status,
  );
}
