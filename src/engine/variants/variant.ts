import type { Cell } from "../board/cell.ts";
import type { Chart } from "../board/chart.ts";
import type { Rules } from "../board/rules.ts";
import type { Fleet } from "../board/ship.ts";
import type { MatchResult, PublicMatchState } from "../match/public-state.ts";
import type { Pair, Seat } from "../match/seat.ts";
import type { MatchView } from "../match/view.ts";
import type { Random } from "../random.ts";

/** A match or a view of one, without its fleets. */
export interface ChartedMatch extends PublicMatchState {
  readonly seas: Pair<{ readonly chart: Chart }>;
}

/** The cells that a seat has chosen to fire at. */
interface Attack {
  readonly seat: Seat;
  readonly targets: readonly Cell[];
  /** Whether a ship of the other side lies on a cell. */
  readonly holdsShip: (cell: Cell) => boolean;
}

/** All in which one game differs from another. It is never given a `Match` or a `Sea`, so templates may import it. */
export interface Variant<Id extends string = string> extends Pick<Rules, "size" | "lengths"> {
  /** It is stored with every match, and so is never changed. */
  readonly id: Id;
  readonly allowsFiringAgain: boolean;
  /** Explains why it does not, where the general reason is not enough. */
  readonly firesOnceReason?: "salvo-fires-once" | "duel-fires-once";
  /** Whether choosing it on the device also ticks "ships can't touch". */
  readonly suggestsNoTouch: boolean;

  /** With no placing, the battle begins once both sides are there, and the fleets are nobody's. */
  readonly hasPlacing: boolean;
  /** The second seat's fleet, if it follows from the first's. */
  readonly secondFleet?: (first: Fleet, rules: Rules, random: Random) => Fleet;

  /** How many cells the seat chooses in its turn. */
  readonly shotsInTurn: (match: ChartedMatch, seat: Seat) => number;
  /** Whether a press only marks a target, and the targets are fired together. */
  readonly marksTargets: boolean;
  /** The cells that an attack lands on, in order. They must be open, and there must be at least one. */
  readonly cellsStruck: (match: ChartedMatch, attack: Attack) => readonly Cell[];
  /** Multiplies the shot clock of an online match. */
  readonly shotClockFactor: number;

  /** The result, if the move that was just made has decided the match. */
  readonly resultAfter: (match: ChartedMatch, mover: Seat) => MatchResult | undefined;

  /** Hides more from a viewer than the classic game does. */
  readonly conceal?: (view: MatchView) => MatchView;
  /** Whether spectators are shown each side's chance of winning. */
  readonly hasLiveOdds: boolean;
  /** How that chance is worked out: from shots in turn, from salvos that shrink, or from an equal number of rounds. */
  readonly oddsModel: "shots" | "salvos" | "rounds";
}
