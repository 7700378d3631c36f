import { habitsOf } from "./habits.ts";
import { JOBS } from "./jobs.ts";
import { judgeAnswer, puzzleFromBots } from "./puzzles.ts";

// The server's worker has jobs that offline play never asks for, and so does not load.
const ONLINE_JOBS = { ...JOBS, habits: habitsOf, "bot-puzzle": puzzleFromBots, answer: judgeAnswer };

export type OnlineJobName = keyof typeof ONLINE_JOBS;
export type OnlineInput<Name extends OnlineJobName> = Parameters<(typeof ONLINE_JOBS)[Name]>[0];
export type OnlineOutput<Name extends OnlineJobName> = ReturnType<(typeof ONLINE_JOBS)[Name]>;

export interface OnlineJob {
  readonly name: OnlineJobName;
  readonly input: OnlineInput<OnlineJobName>;
}

export function workOnline({ name, input }: OnlineJob): OnlineOutput<OnlineJobName> {
  return ONLINE_JOBS[name](input as never);
}
