/** A source of numbers in [0, 1). */
export type Random = () => number;

export function below(bound: number, random: Random): number {
  return Math.floor(random() * bound);
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[below(items.length, random)];
  if (item === undefined) throw new RangeError("There is nothing to pick from");
  return item;
}

/** A repeatable source for simulations. It can be predicted, so it must never hide a real fleet. */
export function seeded(seed: number): Random {
  // The seed is scrambled too, so that neighbouring seeds start far apart in the sequence.
  let counter = scramble(seed);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return (scramble(counter) >>> 0) / 2 ** 32;
  };
}

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** A source that nobody can predict, drawing on the system's random bytes through `fill`. */
export function unpredictable(fill: (words: Uint32Array<ArrayBuffer>) => unknown): Random {
  const words = new Uint32Array(256);
  let used = words.length;
  return () => {
    if (used === words.length) {
      fill(words);
      used = 0;
    }
    return (words[used++] ?? 0) / 2 ** 32;
  };
}
