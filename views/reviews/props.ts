import type { Review } from "../../src/analysis/review.ts";
import { type Pair, type Seat, sideOf } from "../../src/engine/match/seat.ts";
import type { MatchView } from "../../src/engine/match/view.ts";
import type { ReviewMessages } from "../messages/messages.ts";
import type { Who } from "../messages/who.ts";

export interface ReviewProps {
  /** A match that is over. */
  readonly view: MatchView;
  readonly names: Pair<string>;
  readonly review: Review;
  readonly t: ReviewMessages;
}

export function whoIs({ view: { viewer }, names }: ReviewProps, seat: Seat): Who {
  if (viewer === "spectator") return { name: names[seat] };
  return seat === viewer ? "you" : "they";
}

export function labelOf({ view, names, t }: ReviewProps, seat: Seat): string {
  return seat === view.viewer ? t.board.you : names[seat];
}

/** The side from which the review is told. */
export function nearSeat({ view: { viewer } }: ReviewProps): Seat {
  return sideOf(viewer);
}

/** The near side's chance of winning, before the first shot and after each. */
export function nearWinning(props: ReviewProps): number[] {
  return props.review.winning.map((chance) => (nearSeat(props) === 0 ? chance : 1 - chance));
}
