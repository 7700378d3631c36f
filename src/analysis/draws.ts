import { type Random, seeded } from "../engine/random.ts";

const RETRIES = 4;
const MORE = 8;

/**
 * Draws from one fixed seed, so that a chart gives the same figures each time and on every device. On a crowded sea
 * no draw may fit, and then it tries again with more.
 */
export function withEnoughDraws<Found>(
  draws: number,
  attempt: (draws: number, random: Random) => Found | undefined,
): Found {
  const random = seeded(1);
  for (let retry = 0; retry <= RETRIES; retry++) {
    const found = attempt(draws * MORE ** retry, random);
    if (found) return found;
  }
  throw new RangeError("No layout fits the chart");
}
