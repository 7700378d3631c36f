import { DAY_MS } from "../../platform/time.ts";

/** The coins for each day of a streak. The last amount applies to every later day. */
export const REWARDS: readonly number[] = [10, 15, 20, 25, 30, 40, 50];

export interface CheckIn {
  /** A date in the player's zone, such as 2026-12-25. */
  readonly day: string;
  readonly streak: number;
}

export function rewardFor(streak: number): number {
  return REWARDS[Math.min(streak, REWARDS.length) - 1] ?? 0;
}

/** The check-in that could be made today. Its date must be later than the last, whatever zone either was made in. */
export function nextCheckIn(last: CheckIn | undefined, today: string): CheckIn | undefined {
  if (!last) return { day: today, streak: 1 };
  // Both are read as UTC dates, which are all 24 hours long.
  const days = (Date.parse(today) - Date.parse(last.day)) / DAY_MS;
  return days < 1 ? undefined : { day: today, streak: days === 1 ? last.streak + 1 : 1 };
}
