import type { Chances } from "../../../../views/matches/chances.tsx";
import { chargesOf } from "../../../engine/match/charges.ts";
import { pairOf } from "../../../engine/match/seat.ts";
import { variantOf } from "../../../engine/variants/variants.ts";
import type { OnlineMatch } from "../../../features/matches/index.ts";
import { onlineViewFor } from "../../../features/matches/index.ts";
import type { Reviews } from "../../../features/reviews/index.ts";
import type { Clock } from "../../../platform/clock.ts";

/** One battle's chances of winning. They are worked out from a spectator's view, and only while there is one. */
export interface Forecast {
  /** The figures last worked out, which may be a move behind. */
  latest(): Chances | undefined;
  show(online: OnlineMatch): void;
  /** Counts a spectator, until the returned function is called. */
  watch(online: OnlineMatch): () => void;
}

export function createForecast(reviews: Reviews, clock: Clock, onChange: () => void): Forecast {
  let spectators = 0;
  let askedAt: number | undefined;
  let latest: Chances | undefined;

  async function show(online: OnlineMatch): Promise<void> {
    const moves = online.match.moves.length;
    if (
      spectators === 0 ||
      online.match.turn === null ||
      moves === askedAt ||
      !variantOf(online.match.rules).hasLiveOdds
    )
      return;
    askedAt = moves;
    const { match, seats } = onlineViewFor(online, "spectator", clock.now());
    const charts = pairOf((seat) => match.seas[seat].chart);
    const charges = pairOf((seat) => chargesOf(match, seat));
    const first = await reviews.chanceOfWinning(online.id, {
      rules: match.rules,
      charts,
      charges,
      turn: online.match.turn,
    });
    const overtaken = first === undefined && askedAt !== moves;
    if (spectators === 0 || overtaken) return;
    // If the analysis queue was full, show no figure, since an old one would mislead.
    latest = first === undefined ? undefined : { moves, first, sides: pairOf((seat) => seats[seat].identity) };
    onChange();
  }

  return {
    latest: () => latest,
    show: (online) => void show(online),
    watch(online) {
      spectators++;
      void show(online);
      return () => {
        if (--spectators > 0) return;
        askedAt = undefined;
        latest = undefined;
      };
    },
  };
}
