/** Every name that a guest can be given in one language, in rows of equal length. */
export type GuestNames = readonly (readonly string[])[];

/** Joins each adjective (a "temper") with each creature. Both lists are words with spaces between them. */
export function pairUp(
  tempers: string,
  creatures: string,
  join: (temper: string, creature: string) => string,
): GuestNames {
  const second = creatures.split(/\s+/);
  return tempers.split(/\s+/).map((temper) => second.map((creature) => join(temper, creature)));
}

/**
 * Builds the names for a language whose adjective follows its noun and agrees with it. Each adjective is written
 * `masculine/feminine`.
 */
export function pairUpByGender(tempers: string, masculine: string, feminine: string): GuestNames {
  const feminines = new Set(feminine.split(/\s+/));
  return pairUp(tempers, `${masculine} ${feminine}`, (temper, creature) => {
    const forms = temper.split("/");
    return `${creature} ${forms.at(feminines.has(creature) ? -1 : 0)}`;
  });
}
