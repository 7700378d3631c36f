import type { Pair } from "../../../engine/match/seat.ts";
import type { Pairing, Tournament } from "./tournament.ts";

/** One side of a slot: an entrant's number, a `bye`, or null while an earlier match has yet to decide it. */
export type Side = number | "bye" | null;

export interface Slot {
  readonly slot: number;
  readonly sides: Pair<Side>;
  /** The latest pairing, since a draw is replayed. */
  readonly pairing: Pairing | undefined;
  readonly winner: number | null;
}

/** A knockout's rounds, the first one first. It follows from the seeds and the pairings alone. */
export function bracketOf({ entrants, pairings }: Tournament): Slot[][] {
  const seeded = new Map(entrants.flatMap(({ seed, number }) => (seed === null ? [] : [[seed, number] as const])));
  const latest = new Map(pairings.map((pairing) => [pairing.slot, pairing]));
  const rounds: Slot[][] = [];
  let sides = seedOrder(seeded.size).map((seed): Side => seeded.get(seed) ?? "bye");
  while (sides.length > 1) {
    const count = sides.length / 2;
    const round = Array.from({ length: count }, (_, at): Slot => {
      const [slot, one, other] = [count + at, sides[2 * at] ?? null, sides[2 * at + 1] ?? null];
      const pairing = latest.get(slot);
      return { slot, sides: [one, other], pairing, winner: other === "bye" && one !== "bye" ? one : winnerOf(pairing) };
    });
    rounds.push(round);
    sides = round.map(({ winner }) => winner);
  }
  return rounds;
}

/**
 * The seeds from the top of the bracket to its bottom. The lowest meets the highest, so the missing seeds are byes that
 * all fall in the first round, never meet, and are spread evenly over the halves.
 */
function seedOrder(entrants: number): number[] {
  let order = [0];
  while (order.length < entrants) {
    const last = 2 * order.length - 1;
    order = order.flatMap((seed) => [seed, last - seed]);
  }
  return order;
}

function winnerOf(pairing: Pairing | undefined): number | null {
  return pairing?.outcome === "deserted" ? Math.min(...pairing.entrants) : (pairing?.winner ?? null);
}
