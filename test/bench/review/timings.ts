import { reviewOf } from "../../../src/analysis/review.ts";
import { parOf, testFleet } from "../../../src/analysis/trials.ts";
import { chanceOfWinning } from "../../../src/analysis/winning.ts";
import type { Level } from "../../../src/bots/bot.ts";
import { classicRules } from "../../../src/engine/board/rules.ts";
import type { Match } from "../../../src/engine/match/match.ts";
import { viewFor } from "../../../src/engine/match/secrecy.ts";
import { botMatch } from "../../analysis/play.ts";
import { chartBefore } from "./chart-before.ts";

const MATCHES = 12;

/** Milliseconds by the wall clock. The first of each is run cold, as a new worker would run it. */
export function timings(): object[] {
  const time = (job: string, level: Level, prepare: (match: Match) => () => unknown): object => {
    const times = Array.from({ length: MATCHES }, (_, seed) => {
      const run = prepare(botMatch([level, level], classicRules({ noTouch: seed % 2 === 0, fireAgain: false }), seed));
      const start = performance.now();
      run();
      return Math.round(performance.now() - start);
    }).sort((one, other) => one - other);
    return { job, median: times[MATCHES / 2], slowest: times.at(-1) };
  };
  const review = (match: Match) => () => reviewOf(viewFor(match, "spectator"));
  return [
    time(
      "test of a fleet",
      "beginner",
      ({ rules, seas }) =>
        () =>
          testFleet({ rules, fleet: seas[0].fleet }),
    ),
    time("review, Beginner v Beginner", "beginner", review),
    time("review, Master v Master", "master", review),
    time(
      "par",
      "beginner",
      ({ rules, seas }) =>
        () =>
          parOf({ rules, fleet: seas[0].fleet }),
    ),
    time("chance of winning at move 20", "amateur", (match) => {
      const view = viewFor(match, "spectator");
      const charts = [chartBefore(view, 1, 20), chartBefore(view, 0, 20)] as const;
      return () => chanceOfWinning({ rules: match.rules, charts, turn: 0 });
    }),
  ];
}
