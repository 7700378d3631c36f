import type { Rules } from "../../engine/board/rules.ts";
import { variantOf } from "../../engine/variants/variants.ts";
import type { Clocks } from "../matches/index.ts";

/** How each choice of clocks differs from the server's own. */
const DIFFERENCES = {
  quick: { shotSeconds: 10 },
  standard: {},
  relaxed: { placementSeconds: 300, shotSeconds: 300, absenceSeconds: 900 },
} satisfies Record<string, Partial<Clocks>>;

export type Pace = keyof typeof DIFFERENCES;

export const PACES = Object.keys(DIFFERENCES) as Pace[];

export function clocksFor(pace: Pace, standard: Clocks, rules?: Rules): Clocks {
  const clocks = { ...standard, ...DIFFERENCES[pace] };
  return rules ? { ...clocks, shotSeconds: variantOf(rules).shotClockFactor * clocks.shotSeconds } : clocks;
}

export type PaceChoice = readonly [Pace, Clocks];

export function paceChoices(standard: Clocks): PaceChoice[] {
  return PACES.map((pace) => [pace, clocksFor(pace, standard)]);
}
