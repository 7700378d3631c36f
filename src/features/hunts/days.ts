import { DAY_MS } from "../../platform/time.ts";

/** A UTC day, such as 2026-03-01. Days sort as text. */
export type Day = string;

export function dayOf(at: number): Day {
  return new Date(at).toISOString().slice(0, 10);
}

export function startOf(day: Day): number {
  return Date.parse(`${day}T00:00:00Z`);
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(startOf(text)) && dayOf(startOf(text)) === text;
}

export function daysBefore(day: Day, count: number): Day {
  return dayOf(startOf(day) - count * DAY_MS);
}

/** The run of finished days that ends today. Until today's is finished, one that ended yesterday still stands. */
export function streakOf(finished: ReadonlySet<Day>, today: Day): number {
  const last = finished.has(today) ? today : daysBefore(today, 1);
  let streak = 0;
  while (finished.has(daysBefore(last, streak))) streak++;
  return streak;
}
