export const DAY_MS = 24 * 60 * 60_000;

/** An instant as downloads write it. */
export function timeText(milliseconds: number): string {
  return new Date(milliseconds).toISOString();
}
