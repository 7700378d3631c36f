/** These are apart from the other formats so that offline play, which shows no times, does not load them. */
export interface TimeFormats {
  day(at: number, zone: string): string;
  /** Writes a duration in the largest unit of which it is a whole number above one. */
  duration(seconds: number): string;
  /** Writes the whole days, hours or minutes that are left. It rounds down, so that nobody misses a deadline. */
  timeLeft(seconds: number): string;
  /** The same for a wait. It rounds up, so that nobody comes back too soon. */
  timeToWait(seconds: number): string;
}

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

export function timeFormatsFor(language: string): TimeFormats {
  const units = UNITS.map(([unit, seconds]) => {
    const format = new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: "long" });
    return { seconds, write: (total: number, round = Math.floor): string => format.format(round(total / seconds)) };
  });
  const duration = (total: number): string =>
    units.find(({ seconds }) => seconds === 1 || (total > seconds && total % seconds === 0))?.write(total) ?? "";
  const unitFor = (total: number) => units.find(({ seconds }) => seconds === 60 || total >= 2 * seconds);
  let days: { timeZone: string; format: Intl.DateTimeFormat } | undefined;
  return {
    day: (at, timeZone) => {
      // Making a format costs far more than using one, and a list shows many dates in one zone.
      if (days?.timeZone !== timeZone)
        days = { timeZone, format: new Intl.DateTimeFormat(language, { dateStyle: "medium", timeZone }) };
      return days.format.format(at);
    },
    duration,
    timeLeft: (total) => unitFor(total)?.write(total) ?? "",
    timeToWait: (total) => unitFor(total)?.write(total, Math.ceil) ?? "",
  };
}
