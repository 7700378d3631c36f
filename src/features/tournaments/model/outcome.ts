import { ownShots } from "../../../engine/match/public-state.ts";
import { SEATS, type Seat } from "../../../engine/match/seat.ts";
import type { OnlineMatch } from "../../matches/index.ts";
import { formatOf } from "./formats.ts";
import { numbered, type Outcome, type Tournament, withEntrant } from "./tournament.ts";

/** Records how one of the tournament's matches ended. An arena stops pairing whoever was not really there. */
export function withOutcomeOf(tournament: Tournament, online: OnlineMatch): Tournament {
  const { match, endedAt } = online;
  const before = tournament.pairings.find(({ matchId }) => matchId === online.id);
  if (!before || !match.result) return tournament;
  const seat = match.result.winner;
  const pairing = {
    ...before,
    outcome: outcomeOf(online),
    winner: seat === null ? null : before.entrants[seat],
    shots: seat === null ? 0 : ownShots(match, seat).length,
    endedAt,
  };
  const recorded = { ...tournament, pairings: tournament.pairings.with(before.number, pairing) };
  if (!formatOf(tournament).isOpenEnded) return recorded;
  return SEATS.filter((each) => wasMissing(online, each))
    .map((each) => before.entrants[each])
    .filter((number) => numbered(tournament, number)?.status === "playing")
    .reduce<Tournament>((next, number) => withEntrant(next, number, { status: "resting" }), recorded);
}

function outcomeOf({ match: { result } }: OnlineMatch): Outcome {
  switch (result?.reason) {
    case "left":
    case "absent":
      return "forfeit";
    case "abandoned":
      return "deserted";
    case "sunk":
    case "hits":
    case "ruling":
      return result.winner === null ? "draw" : "win";
    default:
      return "void";
  }
}

/** A page that is left open keeps its seat present, so a player whose every shot was the clock's is missing too. */
function wasMissing({ match: { result, moves } }: OnlineMatch, seat: Seat): boolean {
  if (result?.reason === "abandoned" || (result?.reason === "absent" && result.winner !== seat)) return true;
  const own = moves.filter((move) => move.seat === seat);
  return own.length > 0 && own.every(({ author }) => author === "clock");
}
