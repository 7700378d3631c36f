import { type Pair, pairOf } from "../../../engine/match/seat.ts";
import type { EquippedIds } from "../../accounts/index.ts";
import { type Identity, identityOf, underAlias } from "../../matches/index.ts";
import { bracketOf, type Side } from "./bracket.ts";
import { doorRefusal, type TournamentRefusal } from "./decide.ts";
import { formatOf } from "./formats.ts";
import { standingsOf } from "./standings.ts";
import { type Entrant, entrantOf, runningPairings, type SetUp, type Tournament } from "./tournament.ts";

/** An entrant as anyone may see them. It holds no id. */
export interface Contender {
  readonly number: number;
  /** Null for an entrant who was removed. */
  readonly identity: Identity | null;
  readonly equippedIds: EquippedIds;
}

export interface Row extends Contender {
  readonly place: number;
  /** An arena's points, and the sum of the opponents' points, which breaks ties. */
  readonly score: Pair<number> | undefined;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly state: "free" | "resting" | "out";
  /** The match that they are in. */
  readonly matchId: string | undefined;
}

/** A slot of a knockout's bracket. */
export interface Tie {
  readonly sides: Pair<Contender | "bye" | null>;
  readonly winner: number | null;
  readonly matchId: string | null;
  readonly isRunning: boolean;
}

/** What is the same for every viewer. */
export interface Overview extends SetUp, Pick<Tournament, "code" | "version" | "phase" | "locked" | "startedAt"> {
  readonly paused: boolean;
  readonly allowsBreaks: boolean;
  /** Why nobody new can join. */
  readonly door: TournamentRefusal | undefined;
  readonly rows: readonly Row[];
  readonly rounds: readonly (readonly Tie[])[];
  readonly matchIds: readonly string[];
}

/** All that one viewer may know of a tournament. */
export interface TournamentView extends Overview {
  /** Until a set start, or until an arena's end. */
  readonly remainingMs: number | undefined;
  /** It is set for a host alone. */
  readonly hostKey: string | undefined;
  readonly own: Row | "removed" | undefined;
}

export function overviewOf(tournament: Tournament): Overview {
  const { code, version, phase, locked, startedAt } = tournament;
  const { name, format, rules, clocks, minutes, listed, generatedNames, allowsBots, startsAt } = tournament;
  const setUp: SetUp = { name, format, rules, clocks, minutes, listed, generatedNames, allowsBots, startsAt };
  const running = runningPairings(tournament);
  const matchOf = new Map(running.flatMap(({ entrants, matchId }) => entrants.map((number) => [number, matchId])));
  const contenders = new Map(tournament.entrants.map((entrant) => [entrant.number, contenderOf(entrant)]));
  const contenderAt = (side: Side): Tie["sides"][0] =>
    typeof side === "number" ? (contenders.get(side) ?? null) : side;
  const slots = bracketOf(tournament);
  const losers = new Set(
    slots.flat().flatMap(({ sides, winner }) => (winner === null ? [] : sides.filter((side) => side !== winner))),
  );
  return {
    ...setUp,
    code,
    version,
    phase,
    locked,
    startedAt,
    paused: tournament.pausedAt !== null,
    allowsBreaks: formatOf(tournament).isOpenEnded,
    door: doorRefusal(tournament),
    rows: standingsOf(tournament).map(({ entrant, merit, ...figures }) => ({
      ...contenderOf(entrant),
      ...figures,
      score: format === "arena" ? pairOf((at) => merit[at] ?? 0) : undefined,
      state: losers.has(entrant.number) ? "out" : entrant.status === "resting" ? "resting" : "free",
      matchId: matchOf.get(entrant.number) ?? undefined,
    })),
    rounds: slots.map((round) =>
      round.map(({ sides, winner, pairing }) => ({
        sides: pairOf((at) => contenderAt(sides[at])),
        winner,
        matchId: pairing?.matchId ?? null,
        isRunning: pairing?.outcome === null,
      })),
    ),
    matchIds: running.flatMap(({ matchId }) => matchId ?? []),
  };
}

export function viewFor(
  tournament: Tournament,
  overview: Overview,
  playerId: string | undefined,
  now: number,
): TournamentView {
  const { phase, startsAt, endsAt, pausedAt, hostIds, hostKey } = tournament;
  const until = phase === "open" ? startsAt : phase === "running" ? endsAt : null;
  const entrant = entrantOf(tournament, playerId);
  return {
    ...overview,
    remainingMs: until === null ? undefined : Math.max(0, until - (pausedAt ?? now)),
    hostKey: playerId !== undefined && hostIds.includes(playerId) ? hostKey : undefined,
    own: entrant && (overview.rows.find(({ number }) => number === entrant.number) ?? "removed"),
  };
}

function contenderOf({ number, player, name, status }: Entrant): Contender {
  if (status === "removed") return { number, identity: null, equippedIds: {} };
  const identity = identityOf(player ? underAlias(player, name) : { kind: "deleted" });
  return { number, identity, equippedIds: player?.equippedIds ?? {} };
}
