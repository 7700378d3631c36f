/** These are apart from the other formats so that offline play, which shows no times, does not load them. */
export interface TimeFormats {
  day(at: number, zone: string): string;
  /** Writes a duration in minutes if it is a whole number of them above one, and otherwise in seconds. */
  duration(seconds: number): string;
}

export function timeFormatsFor(language: string): TimeFormats {
  const minutes = new Intl.NumberFormat(language, { style: "unit", unit: "minute", unitDisplay: "long" });
  const seconds = new Intl.NumberFormat(language, { style: "unit", unit: "second", unitDisplay: "long" });
  let days: { timeZone: string; format: Intl.DateTimeFormat } | undefined;
  return {
    day: (at, timeZone) => {
      // Making a format costs far more than using one, and a list shows many dates in one zone.
      if (days?.timeZone !== timeZone)
        days = { timeZone, format: new Intl.DateTimeFormat(language, { dateStyle: "medium", timeZone }) };
      return days.format.format(at);
    },
    duration: (total) => (total > 60 && total % 60 === 0 ? minutes.format(total / 60) : seconds.format(total)),
  };
}
