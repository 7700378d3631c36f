import type { Chart } from "../board/chart.ts";
import type { Rules } from "../board/rules.ts";
import type { Fleet } from "../board/ship.ts";
import type { Weapon } from "../board/weapons.ts";
import type { MatchResult, PublicMatchState } from "../match/public-state.ts";
import type { Pair, Seat } from "../match/seat.ts";
import type { MatchView } from "../match/view.ts";
import type { Random } from "../random.ts";

/** A match or a view of one, without its fleets. */
export interface ChartedMatch extends PublicMatchState {
  readonly seas: Pair<{ readonly chart: Chart }>;
}

/** Everything that differs between variants. A variant is never given a `Match` or a `Sea`, so views may import it. */
export interface Variant<Id extends string = string> extends Pick<Rules, "size" | "lengths"> {
  /** The id is stored with every match, so it must never change. */
  readonly id: Id;
  readonly allowsFiringAgain: boolean;
  /** The refusal for rules that ask to fire again after a hit, if the general one would not explain enough. */
  readonly firesOnceReason?: "salvo-fires-once" | "duel-fires-once";
  /** Whether choosing this variant in offline play also ticks "ships can't touch". */
  readonly suggestsNoTouch: boolean;
  /** Whether ships can never touch, whatever the switch says. */
  readonly requiresNoTouch?: boolean;

  /** Whether players place their ships. If not, the battle begins once both are there, and the fleets have no owner. */
  readonly hasPlacing: boolean;
  /** The second seat's fleet, if it follows from the first's. */
  readonly secondFleet?: (first: Fleet, rules: Rules, random: Random) => Fleet;

  /** How many cells the seat chooses in its turn. */
  readonly shotsInTurn: (match: ChartedMatch, seat: Seat) => number;
  /** Whether a press only marks a target, and the targets are fired together. */
  readonly marksTargets: boolean;
  /**
   * The charges that each weapon costs, in a variant that has weapons.
   * Stored matches replay by them, so they must never change.
   */
  readonly weaponCosts?: Readonly<Record<Weapon, number>>;
  /** Multiplies the shot clock of an online match. */
  readonly shotClockFactor: number;

  /** The result, if the move that was just made has decided the match. */
  readonly resultAfter: (match: ChartedMatch, mover: Seat) => MatchResult | undefined;

  /** Hides more from a viewer than the classic game does. */
  readonly conceal?: (view: MatchView) => MatchView;
  /** Whether spectators are shown each side's chance of winning. */
  readonly hasLiveOdds: boolean;
  /** How the chance of winning is modelled: by alternating shots, by shrinking salvos, or by equal rounds. */
  readonly oddsModel: "shots" | "salvos" | "rounds";
}
