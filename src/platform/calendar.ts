import { DAY_MS } from "./time.ts";

// A zone is an IANA name. Null stands for a player whose zone is not known, and means UTC.

/** Returns a valid zone's name unchanged, since browsers differ on the canonical name, or else undefined. */
export function knownZone(text: string): string | undefined {
  try {
    new Intl.DateTimeFormat("en", { timeZone: text });
    return text;
  } catch {
    return undefined;
  }
}

/** The date in the zone, such as 2026-12-25. */
export function localDay(at: number, zone: string | null): string {
  return new Date(wallClock(at, zone)).toISOString().slice(0, 10);
}

/** The result is an hour off if the zone's clocks change between now and midnight. */
export function secondsToMidnight(at: number, zone: string | null): number {
  return (DAY_MS - (wallClock(at, zone) % DAY_MS)) / 1000;
}

/** The instant of a local time such as 2026-12-25T14:30, or undefined if the text is no such time. */
export function instantOf(localTime: string, zone: string | null): number | undefined {
  const wall = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d)?$/.test(localTime)
    ? Date.parse(`${localTime.replace(" ", "T")}Z`)
    : Number.NaN;
  if (Number.isNaN(wall)) return undefined;
  // The offset is that of the instant itself, which differs from the first guess's near a change of clocks.
  const corrected = (guess: number): number => guess - (wallClock(guess, zone) - wall);
  return corrected(corrected(wall));
}

/** Formats are cached, because making one takes far longer than using it. */
const formats = new Map<string, Intl.DateTimeFormat>();

function formatFor(timeZone: string): Intl.DateTimeFormat {
  // Names are the same in any letter case, so there are only some hundreds of keys.
  const key = timeZone.toLowerCase();
  const format = formats.get(key) ?? new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  formats.set(key, format);
  return format;
}

/** Shifts an instant by the zone's offset, so that reading it as UTC shows the zone's local time, to the second. */
function wallClock(at: number, zone: string | null): number {
  const [, sign, hours = 0, minutes = 0] = /GMT(\D)(\d+):(\d+)/.exec(formatFor(zone ?? "UTC").format(at)) ?? [];
  const offset = (sign === "+" ? 1 : -1) * (60 * Number(hours) + Number(minutes));
  return Math.floor(at / 1000) * 1000 + offset * 60_000;
}
