import { localDay } from "../../platform/calendar.ts";
import { type Day, daysBefore } from "./days.ts";

/** A daily hunt that was begun on its own day. */
export interface CountedHunt {
  readonly day: Day;
  readonly over: boolean;
  readonly startedAt: number;
  readonly zone: string | null;
}

/** Counts the consecutive finished days up to today, or up to yesterday while today's hunt is unfinished. */
export function streakOf(counted: readonly CountedHunt[], today: Day, zone: string | null): number {
  const byDay = new Map(counted.map((hunt) => [hunt.day, hunt]));

  function finishedBefore(later: Pick<CountedHunt, "day" | "zone">): CountedHunt | undefined {
    const yesterday = daysBefore(later.day, 1);
    const [previous, earlier] = [byDay.get(yesterday), byDay.get(daysBefore(later.day, 2))];
    if (previous?.over) return previous;
    // East of UTC, a player skips a date when their zone becomes known, although they played on that date.
    const playedYesterday = earlier?.zone === null && localDay(earlier.startedAt, later.zone) === yesterday;
    return playedYesterday && earlier.over ? earlier : undefined;
  }

  const latest = byDay.get(today);
  let streak = latest?.over ? 1 : 0;
  for (let hunt = finishedBefore(latest ?? { day: today, zone }); hunt; hunt = finishedBefore(hunt)) streak++;
  return streak;
}
