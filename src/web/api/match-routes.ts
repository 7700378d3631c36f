import type { HTTPException } from "hono/http-exception";
import { explain } from "../../../views/messages/sentences.ts";
import { commandFor, type Order } from "../../engine/match/order.ts";
import {
  type Matches,
  type OnlineMatch,
  type OnlineRefusal,
  onlineViewFor,
  viewerOf,
} from "../../features/matches/index.ts";
import type { Clock } from "../../platform/clock.ts";
import { statusOf } from "../board/refusal-status.ts";
import { findMatch, noteVisit } from "../matches/responses.tsx";
import { apiError } from "./errors.ts";
import { type MatchJson, matchJson } from "./match-json.ts";
import { OPERATIONS } from "./operations.ts";
import type { Call, Serve } from "./serving.ts";
import type { Waiting } from "./waiting.ts";

const MOST_LISTED = 20;

export interface MatchParts {
  readonly matches: Matches;
  readonly clock: Clock;
  readonly waiting: Waiting;
}

/** Answers with the bot's view of its match. Like a page's request, this shows that the bot is there. */
export function shown({ c, bot }: Call, parts: MatchParts, online: OnlineMatch): MatchJson {
  const viewer = viewerOf(online, bot.id);
  if (viewer === "spectator") throw apiError(403, "not-your-match", "This bot does not play in that match.");
  noteVisit(c, parts, online);
  return matchJson(onlineViewFor(online, viewer, parts.clock.now()), c.var.origin, c.var.page.t);
}

export function refused({ c }: Call, refusal: OnlineRefusal): HTTPException {
  // The pages' words for these speak of pressing cells, and of a board.
  const message =
    "needed" in refusal
      ? `The number of different cells that this turn takes is ${refusal.needed}.`
      : refusal.reason === "stale"
        ? "That is not the number of the next move. Fetch the match again."
        : explain(c.var.page.t.refusals, refusal);
  return apiError(statusOf(refusal), refusal.reason, message);
}

/** Whether this very order has been carried out already, so that only its answer was lost. */
function isRepeat(online: OnlineMatch, botId: string, order: Order): boolean {
  const made = online.match.moves[order.turn ?? -1];
  if (made?.seat !== viewerOf(online, botId)) return false;
  const command = commandFor(online.match, made.seat, order, 0);
  if (!command.ok || command.value.type !== "fire") return false;
  const fired = made.targets ?? made.shots.map(({ cell }) => cell);
  return command.value.weapon === made.weapon && command.value.cells.toSorted().join() === fired.toSorted().join();
}

export function serveMatches(serve: Serve, parts: MatchParts): void {
  const { matches, waiting } = parts;

  async function play(call: Call, command: ({ type: "fire" } & Order) | { type: "leave" }): Promise<MatchJson> {
    const change = await matches.play(call.c.req.param("id") ?? "", { ...command, playerId: call.bot.id });
    const online = change?.after ?? (await findMatch(call.c, parts));
    const view = shown(call, parts, online);
    const isDone = command.type === "leave" ? view.phase === "over" : isRepeat(online, call.bot.id, command);
    if (change?.refusal && !isDone) throw refused(call, change.refusal);
    return view;
  }

  serve(OPERATIONS.getMatch, (call) =>
    waiting.until(call, async (follow) => {
      follow(call.c.req.param("id") ?? "");
      const value = shown(call, parts, await findMatch(call.c, parts));
      return { value, isReady: value.yourTurn || value.phase === "over" };
    }),
  );

  serve(OPERATIONS.listMatches, (call) =>
    waiting.until(call, async (follow) => {
      const value = (await matches.runningFor(call.bot.id, MOST_LISTED)).map((online) => shown(call, parts, online));
      for (const { id } of value) follow(id);
      return { value, isReady: value.some(({ yourTurn }) => yourTurn) };
    }),
  );

  serve(OPERATIONS.fire, (call) => {
    const { cells, move, weapon } = call.body;
    return play(call, {
      type: "fire",
      cell: cells.join(" "),
      typed: true,
      whole: true,
      weapon: weapon ?? undefined,
      turn: move,
    });
  });

  serve(OPERATIONS.leaveMatch, (call) => play(call, { type: "leave" }));
}
