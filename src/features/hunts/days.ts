import { DAY_MS } from "../../platform/time.ts";

/** A date, such as 2026-03-01. Days sort as text. */
export type Day = string;

const HOUR_MS = 3_600_000;

/** The date in UTC. */
export function dayOf(at: number): Day {
  return new Date(at).toISOString().slice(0, 10);
}

export function startOf(day: Day): number {
  return Date.parse(`${day}T00:00:00Z`);
}

/** When the day begins in the zone that is furthest ahead. */
export function firstStartOf(day: Day): number {
  return startOf(day) - 14 * HOUR_MS;
}

/** When the day begins in the zone that is furthest behind. */
export function lastStartOf(day: Day): number {
  return startOf(day) + 12 * HOUR_MS;
}

export function hasEndedEverywhere(day: Day, now: number): boolean {
  return now >= lastStartOf(day) + DAY_MS;
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(startOf(text)) && dayOf(startOf(text)) === text;
}

export function daysBefore(day: Day, count: number): Day {
  return dayOf(startOf(day) - count * DAY_MS);
}
