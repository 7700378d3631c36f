type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

export interface Formats {
  /** Picks the form for the count, and writes the count in place of `#`. */
  plural(count: number, forms: PluralForms): string;
  list(items: readonly (string | number)[]): string;
  percent(share: number): string;
  signed(amount: number): string;
  day(at: number, zone: string): string;
  /** Writes a duration in minutes if it is a whole number of them above one, and otherwise in seconds. */
  duration(seconds: number): string;
}

export function formatsFor(language: string, pluralsOf = language): Formats {
  const plurals = new Intl.PluralRules(pluralsOf);
  const numbers = new Intl.NumberFormat(language);
  const lists = new Intl.ListFormat(language);
  const percents = new Intl.NumberFormat(language, { style: "percent" });
  const minutes = new Intl.NumberFormat(language, { style: "unit", unit: "minute", unitDisplay: "long" });
  const seconds = new Intl.NumberFormat(language, { style: "unit", unit: "second", unitDisplay: "long" });
  let days: { timeZone: string; format: Intl.DateTimeFormat } | undefined;
  return {
    plural: (count, forms) => (forms[plurals.select(count)] ?? forms.other).replace("#", numbers.format(count)),
    list: (items) => lists.format(items.map(String)),
    percent: (share) => percents.format(share),
    signed: (amount) => amount.toLocaleString(language, { signDisplay: "always" }),
    day: (at, timeZone) => {
      // Making a format costs far more than using one, and a list shows many dates in one zone.
      if (days?.timeZone !== timeZone)
        days = { timeZone, format: new Intl.DateTimeFormat(language, { dateStyle: "medium", timeZone }) };
      return days.format.format(at);
    },
    duration: (total) => (total > 60 && total % 60 === 0 ? minutes.format(total / 60) : seconds.format(total)),
  };
}
