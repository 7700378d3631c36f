/** How often each value came up. */
export type Tally = Map<number, number>;

export function count(tally: Tally, value: number, times = 1): void {
  tally.set(value, (tally.get(value) ?? 0) + times);
}

export function merge(into: Tally, other: Tally): void {
  for (const [value, times] of other) count(into, value, times);
}

export function sizeOf(tally: Tally): number {
  return sumOf(tally, () => 1);
}

export function meanOf(tally: Tally): number {
  return sumOf(tally, (value) => value) / sizeOf(tally);
}

/** The standard error of the mean. One value alone has none, and gives 0. */
export function standardError(tally: Tally): number {
  const size = sizeOf(tally);
  const mean = meanOf(tally);
  return size < 2 ? 0 : Math.sqrt(sumOf(tally, (value) => (value - mean) ** 2) / (size - 1) / size);
}

/** The smallest value that at least `share` of all values are less than or equal to. */
export function quantile(tally: Tally, share: number): number {
  let left = share * sizeOf(tally);
  for (const [value, times] of ascending(tally)) {
    left -= times;
    if (left <= 0) return value;
  }
  return Number.NaN;
}

// Sums in a fixed order, so that the last digits do not depend on which process finished first.
function sumOf(tally: Tally, term: (value: number) => number): number {
  return ascending(tally).reduce((sum, [value, times]) => sum + term(value) * times, 0);
}

function ascending(tally: Tally): [number, number][] {
  return [...tally].sort(([one], [other]) => one - other);
}
