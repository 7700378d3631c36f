export const DAY_MS = 24 * 60 * 60_000;

/** Formats a time for a player's download. */
export function timeText(milliseconds: number): string {
  return new Date(milliseconds).toISOString();
}
