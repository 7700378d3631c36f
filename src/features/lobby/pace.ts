import type { Rules } from "../../engine/board/rules.ts";
import { variantOf } from "../../engine/variants/variants.ts";
import { DAY_MS } from "../../platform/time.ts";
import { type Clocks, DAILY_TERMS, type Terms, USUAL_TERMS } from "../matches/index.ts";

const DAY_SECONDS = DAY_MS / 1000;

/** How each choice of clocks differs from the server's own. */
const DIFFERENCES = {
  quick: { shotSeconds: 10 },
  standard: {},
  relaxed: { placementSeconds: 300, shotSeconds: 300, absenceSeconds: 900 },
  daily: { placementSeconds: DAY_SECONDS, shotSeconds: DAY_SECONDS, absenceSeconds: DAY_SECONDS },
} satisfies Record<string, Partial<Clocks>>;

export type Pace = keyof typeof DIFFERENCES;

export const PACES = Object.keys(DIFFERENCES) as Pace[];

function clocksFor(pace: Pace, standard: Clocks, rules?: Rules): Clocks {
  const clocks = { ...standard, ...DIFFERENCES[pace] };
  return rules && pace !== "daily"
    ? { ...clocks, shotSeconds: variantOf(rules).shotClockFactor * clocks.shotSeconds }
    : clocks;
}

/** The clocks and the terms of a match between friends. */
export function timingFor(pace: Pace, standard: Clocks, rules: Rules): { clocks: Clocks; terms: Terms } {
  return { clocks: clocksFor(pace, standard, rules), terms: pace === "daily" ? DAILY_TERMS : USUAL_TERMS.room };
}

export type PaceChoice = readonly [Pace, Clocks];

export function paceChoices(standard: Clocks): PaceChoice[] {
  return PACES.map((pace) => [pace, clocksFor(pace, standard)]);
}
