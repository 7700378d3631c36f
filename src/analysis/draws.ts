import { type Random, seeded } from "../engine/random.ts";

const RETRIES = 4;
const MORE = 8;

/**
 * Runs `attempt` with a fixed seed, so that a chart gives the same figures each time and on every device. On a crowded
 * sea no drawn layout may fit, and the attempt is then repeated with more draws.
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
