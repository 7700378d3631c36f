import { type Random, unpredictable } from "../../engine/random.ts";

export function deviceRandom(): Random {
  return unpredictable((words) => crypto.getRandomValues(words));
}
