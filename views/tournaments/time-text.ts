import { clockText } from "../board/clock-text.ts";
import { shortTimeLeft } from "../matches/short-time.ts";

/** An arena's clock shows minutes and seconds. A start that is further off than any arena lasts shows hours. */
export function remainingText(milliseconds: number, language: string): string {
  return milliseconds > 3 * 3600_000
    ? shortTimeLeft(milliseconds, language)
    : clockText(Math.ceil(milliseconds / 1000));
}
