import type { Match } from "../../engine/match.ts";
import { pairOf } from "../../engine/seat.ts";

/**
 * How far a battle is from a photo finish, from the charts alone: the hits that the side behind still needs, plus
 * the gap between the sides. Level with three to go gives 3, and a battle just begun gives 17.
 */
export function marginOf({ rules, seas }: Match): number {
  const total = rules.lengths.reduce((sum, length) => sum + length, 0);
  const [one, other] = pairOf((seat) =>
    seas[seat].chart.marks.reduce((left, mark) => (mark === "hit" || mark === "sunk" ? left - 1 : left), total),
  );
  return Math.max(one, other) + Math.abs(one - other);
}
