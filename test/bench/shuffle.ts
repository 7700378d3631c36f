import { randomFillSync } from "node:crypto";
import { randomFleet } from "../../src/engine/board/shuffle.ts";
import { unpredictable } from "../../src/engine/random.ts";
import { unwrap } from "../../src/engine/result.ts";
import { rulesFor } from "../../src/engine/variants/variants.ts";

const SHUFFLES = 5000;

const random = unpredictable(randomFillSync);
for (const variant of ["classic", "ten-ships"] as const) {
  const rules = unwrap(rulesFor(variant, { noTouch: true, fireAgain: false }));
  const times = Array.from({ length: SHUFFLES }, () => {
    const start = performance.now();
    randomFleet(rules, random);
    return performance.now() - start;
  }).sort((one, other) => one - other);
  const at = (share: number): string => times[Math.ceil(SHUFFLES * share) - 1].toFixed(2);
  console.log(`${variant}, not touching: median ${at(0.5)} ms, 99% within ${at(0.99)} ms, longest ${at(1)} ms`);
}
