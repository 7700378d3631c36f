import { classic } from "./classic.ts";
import type { Variant } from "./variant.ts";

/** A short game on a small sea, in which misses earn charges and charges pay for weapons. */
export const skirmish: Variant<"skirmish"> = {
  ...classic,
  id: "skirmish",
  size: 8,
  lengths: [4, 3, 3, 2],
  allowsFiringAgain: false,
  suggestsNoTouch: true,
  requiresNoTouch: true,
  weaponCosts: { sonar: 3, torpedo: 3, barrage: 4 },
};
