import { blankChart } from "../board/chart.ts";
import { SYMMETRIES, transformed } from "../board/symmetry.ts";
import { tallyOf } from "../match/public-state.ts";
import { opponentOf, pairOf } from "../match/seat.ts";
import type { MatchView, SeaView } from "../match/view.ts";
import { below } from "../random.ts";
import { classic } from "./classic.ts";
import type { Variant } from "./variant.ts";

/** Nobody places: both sides hunt copies of one fleet, unseen by each other, for the same number of turns. */
export const fairDuel: Variant<"fair-duel"> = {
  ...classic,
  id: "fair-duel",
  // Keeping the turn after a hit would reveal that hit before the round was over.
  allowsFiringAgain: false,
  firesOnceReason: "duel-fires-once",
  hasPlacing: false,
  secondFleet(first, { size }, random) {
    const symmetry = 1 + below(SYMMETRIES - 1, random);
    return first.map((ship) => transformed(ship, symmetry, size));
  },
  resultAfter: (match, mover) => (mover === match.first ? undefined : classic.resultAfter(match, mover)),
  conceal: (view) => (view.phase === "over" ? withNoOwnSea(view) : withOnlyOwnHunt(view)),
  hasLiveOdds: false,
  oddsModel: "rounds",
};

function withNoOwnSea(view: MatchView): MatchView {
  const revealed = (sea: SeaView): SeaView => (sea.shown === "own" ? { ...sea, shown: "revealed" } : sea);
  return { ...view, seas: pairOf((seat) => revealed(view.seas[seat])) };
}

/** Of anyone else's shots a viewer is told only the counts, and only after each full round. */
function withOnlyOwnHunt(view: MatchView): MatchView {
  const { viewer, rules, moves, seas } = view;
  const blank: SeaView = { shown: "chart", chart: blankChart(rules), last: [] };
  const fullRounds = moves.slice(0, moves.length - (moves.length % 2));
  return {
    ...view,
    moves: moves.map((move) =>
      move.seat === viewer ? move : { seat: move.seat, shots: [], at: move.at, author: move.author },
    ),
    seas: pairOf((seat) => (viewer === opponentOf(seat) ? seas[seat] : blank)),
    tallies: pairOf((seat) => tallyOf({ moves: seat === viewer ? moves : fullRounds }, seat)),
  };
}
