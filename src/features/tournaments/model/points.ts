import { opponentIn, type Pairing, type Tournament } from "./tournament.ts";

const WIN = 2;
const DRAW = 1;
/** A forfeit is worth a whole win only once the winner has fired this many shots. */
const FEWEST_SHOTS = 5;

/** Whether the pairing was played for points, as one that was called off or deserted was not. */
export function counts({ outcome }: Pairing): boolean {
  return outcome === "win" || outcome === "forfeit" || outcome === "draw";
}

/** Each entrant's points in an arena. Someone who has none may be missing. */
export function pointsOf({ pairings }: Tournament): Map<number, number> {
  const points = new Map<number, number>();
  const forfeits = new Set<string>();
  for (const pairing of pairings) {
    const { outcome, winner, shots, entrants } = pairing;
    if (outcome === "draw") for (const number of entrants) add(points, number, DRAW);
    if (winner === null) continue;
    if (outcome === "win") add(points, winner, WIN);
    // Only the first forfeit scores, so a friend cannot feed someone points.
    const forfeit = `${winner} ${opponentIn(pairing, winner)}`;
    if (outcome !== "forfeit" || forfeits.has(forfeit)) continue;
    forfeits.add(forfeit);
    add(points, winner, shots < FEWEST_SHOTS ? DRAW : WIN);
  }
  return points;
}

/** For each entrant, the sum of their opponents' points, once for every match. */
export function opponentsPoints({ pairings }: Tournament, points: ReadonlyMap<number, number>): Map<number, number> {
  const sums = new Map<number, number>();
  for (const pairing of pairings.filter(counts)) {
    for (const number of pairing.entrants) add(sums, number, points.get(opponentIn(pairing, number)) ?? 0);
  }
  return sums;
}

function add(totals: Map<number, number>, number: number, more: number): void {
  totals.set(number, (totals.get(number) ?? 0) + more);
}
