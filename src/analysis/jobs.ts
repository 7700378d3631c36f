import type { Chart } from "../engine/board/chart.ts";
import type { Rules } from "../engine/board/rules.ts";
import { type Heat, heatOf, readChart } from "./reading.ts";
import { type Hunted, judgeHunt, type Marksmanship, marksmanshipOf, reviewOf, reviewOfHunt } from "./review.ts";
import { parOf, testFleet } from "./trials.ts";
import { chanceOfWinning } from "./winning.ts";

// These jobs are too slow for the event loop of a server or a page, so a worker is asked for them by name.
export const JOBS = {
  review: reviewOf,
  "hunt-review": reviewOfHunt,
  winning: chanceOfWinning,
  coach: testFleet,
  par: parOf,
  hunt: (hunted: Hunted): Marksmanship => marksmanshipOf(judgeHunt(hunted)),
  hint: ({ chart, rules }: { readonly chart: Chart; readonly rules: Rules }): Heat => heatOf(readChart(chart, rules)),
};

export type JobName = keyof typeof JOBS;
export type Input<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Output<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface Job<Name extends JobName = JobName> {
  readonly name: Name;
  readonly input: Input<Name>;
}

export function work({ name, input }: Job): Output<JobName> {
  return JOBS[name](input as never);
}
