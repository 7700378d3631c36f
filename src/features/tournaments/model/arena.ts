import type { Pair } from "../../../engine/match/seat.ts";
import { newToken } from "../../../platform/tokens.ts";
import { BETWEEN_MATCHES_MS, type Format } from "./format.ts";
import { opponentsPoints, pointsOf } from "./points.ts";
import { isPresent, opponentIn, type Tournament, withPairing } from "./tournament.ts";

/** Two who have just met wait this long for somebody else to finish, and then meet again. */
const MEET_AGAIN_MS = 45_000;

/** An entrant who wants a match. */
interface Seeker {
  readonly number: number;
  readonly points: number;
  readonly lastOpponent: number | undefined;
  readonly freeAt: number;
}

type MayMeet = (one: Seeker, other: Seeker) => boolean;

export const arena: Format = {
  isOpenEnded: true,

  begin: (tournament, now) => ({ ...tournament, endsAt: now + tournament.minutes * 60_000 }),

  pair(tournament, now) {
    const seekers = seekersIn(tournament);
    const hasChoice = seekers.length > 2;
    const mayMeet: MayMeet = (one, other) => {
      const haveJustMet = one.lastOpponent === other.number || other.lastOpponent === one.number;
      return !haveJustMet || !hasChoice || Math.min(one.freeAt, other.freeAt) + MEET_AGAIN_MS <= now;
    };
    const free = seekers.filter(({ freeAt }) => freeAt <= now).sort((one, other) => one.freeAt - other.freeAt);
    const pairs = pairsOf(free, mayMeet);
    const paired = new Set(pairs.flat());
    const chances = seekers
      .filter((each) => !paired.has(each))
      .flatMap(({ freeAt }) => [freeAt, freeAt + MEET_AGAIN_MS]);
    return {
      tournament: pairs.reduce(
        (next, [one, other]) => withPairing(next, { entrants: [one.number, other.number], matchId: newToken() }),
        tournament,
      ),
      dueAt: Math.min(...chances.filter((at) => at > now)),
    };
  },

  isDecided: ({ endsAt, pausedAt }, now) => pausedAt === null && endsAt !== null && endsAt <= now,

  merits(tournament) {
    const points = pointsOf(tournament);
    const opponents = opponentsPoints(tournament, points);
    return new Map(
      tournament.entrants.map(({ number }) => [number, [points.get(number) ?? 0, opponents.get(number) ?? 0]]),
    );
  },
};

/** Includes the entrants who are in a match, with `freeAt` set to Infinity. */
function seekersIn(tournament: Tournament): Seeker[] {
  const points = pointsOf(tournament);
  const latest = new Map(tournament.pairings.flatMap((pairing) => pairing.entrants.map((number) => [number, pairing])));
  return tournament.entrants
    .filter((entrant) => isPresent(entrant) && entrant.status === "playing")
    .map(({ number, joinedAt }) => {
      const last = latest.get(number);
      return {
        number,
        points: points.get(number) ?? 0,
        lastOpponent: last && opponentIn(last, number),
        freeAt: last ? (last.endedAt ?? Infinity) + BETWEEN_MATCHES_MS : joinedAt,
      };
    });
}

/** Whoever has waited longest chooses first, and takes the nearest score. */
function pairsOf(free: readonly Seeker[], mayMeet: MayMeet): Pair<Seeker>[] {
  const pairs: Pair<Seeker>[] = [];
  const leftOver: Seeker[] = [];
  const queue = [...free];
  for (let one = queue.shift(); one; one = queue.shift()) {
    const other = nearest(one, queue, mayMeet);
    if (other) {
      queue.splice(queue.indexOf(other), 1);
      pairs.push([one, other]);
    } else leftOver.push(one);
  }
  const [one, other] = leftOver;
  if (!one || !other) return pairs;
  // The last two have just met, so they change partners with another pair.
  const swapped = pairs.findLast(([first, second]) => mayMeet(one, first) && mayMeet(other, second));
  return swapped ? [...pairs.filter((pair) => pair !== swapped), [one, swapped[0]], [other, swapped[1]]] : pairs;
}

function nearest(seeker: Seeker, others: readonly Seeker[], mayMeet: MayMeet): Seeker | undefined {
  const distance = ({ number, points }: Seeker): number =>
    number === seeker.lastOpponent ? Number.MAX_SAFE_INTEGER : Math.abs(points - seeker.points);
  return others.filter((other) => mayMeet(seeker, other)).sort((one, other) => distance(one) - distance(other))[0];
}
