type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

export interface Formats {
  /** Picks the form for the count, and writes the count in place of `#`. */
  plural(count: number, forms: PluralForms): string;
  list(items: readonly (string | number)[]): string;
  percent(share: number): string;
}

export function formatsFor(language: string, pluralsOf = language): Formats {
  const plurals = new Intl.PluralRules(pluralsOf);
  const numbers = new Intl.NumberFormat(language);
  const lists = new Intl.ListFormat(language);
  const percents = new Intl.NumberFormat(language, { style: "percent" });
  return {
    plural: (count, forms) => (forms[plurals.select(count)] ?? forms.other).replace("#", numbers.format(count)),
    list: (items) => lists.format(items.map(String)),
    percent: (share) => percents.format(share),
  };
}

export function withSign(amount: number, language: string): string {
  return amount.toLocaleString(language, { signDisplay: "always" });
}
