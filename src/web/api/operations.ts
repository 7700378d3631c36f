import type { z } from "zod";
import { entry, joining, matchView, matchViews, newMatch, newRun, runShots, runView, shots } from "./schemas.ts";

export const API_PATH = "/api/v1";

export interface Operation {
  readonly method: "GET" | "POST";
  /** A parameter is written as in OpenAPI: `{id}`. */
  readonly path: string;
  readonly summary: string;
  readonly description: string;
  readonly body?: z.ZodType;
  readonly reply: z.ZodType;
  /** It takes `wait` in its query. */
  readonly waits?: true;
  /** It makes something, so it answers 201 and counts against the limit on openings. */
  readonly opens?: true;
  /** It is costly, so it waits its turn among the pages, behind people's shots. */
  readonly queues?: true;
}

export const OPERATIONS = {
  createMatch: {
    method: "POST",
    path: "/matches",
    summary: "Play one of our bots",
    description: "Your fleet is placed and ready. Each shot has five minutes.",
    body: newMatch,
    reply: matchView,
    opens: true,
  },
  getMatch: {
    method: "GET",
    path: "/matches/{id}",
    summary: "Wait for your turn",
    description: "Answers once it is your turn, the match is over, or the wait has passed. Asking keeps you present.",
    reply: matchView,
    waits: true,
  },
  fire: {
    method: "POST",
    path: "/matches/{id}/shots",
    summary: "Fire",
    description: "Answers at once. If it is no longer your turn, wait for it.",
    body: shots,
    reply: matchView,
  },
  leaveMatch: {
    method: "POST",
    path: "/matches/{id}/leave",
    summary: "Leave a match",
    description: "It counts as a loss.",
    reply: matchView,
  },
  listMatches: {
    method: "GET",
    path: "/matches",
    summary: "List your running matches",
    description: "The newest twenty. Answers once it is your turn in any of them, or the wait has passed.",
    reply: matchViews,
    waits: true,
  },
  joinRoom: {
    method: "POST",
    path: "/rooms/{code}/join",
    summary: "Join a person's room",
    description: "The room's rules and clocks apply. A room with a day for each turn takes no bot.",
    body: joining,
    reply: matchView,
  },
  joinTournament: {
    method: "POST",
    path: "/tournaments/{code}/join",
    summary: "Enter a tournament",
    description:
      "Its host must allow bots. Your matches then come in your list, with a random fleet. Ask again to see how it stands, or to play on after missing a match.",
    reply: entry,
  },
  startRun: {
    method: "POST",
    path: "/runs",
    summary: "Start a run on the range",
    description:
      "It has 200 fresh fleets and lasts an hour. A fleet that is left afloat scores 100. A fourth open run closes the oldest.",
    body: newRun,
    reply: runView,
    opens: true,
    queues: true,
  },
  fireInRun: {
    method: "POST",
    path: "/runs/{id}/shots",
    summary: "Fire once in each hunt",
    description: "If any cell is refused, none is fired.",
    body: runShots,
    reply: runView,
    queues: true,
  },
} as const satisfies Record<string, Operation>;
