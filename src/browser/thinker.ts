import { BOTS, hideFleet } from "../bots/levels.ts";
import type { Question } from "./offline/bot.ts";
import { deviceRandom } from "./random.ts";

// The worker that bots think in, so that the page never waits for one.

const random = deviceRandom();

addEventListener("message", ({ data: { level, rules, chart } }: MessageEvent<Question>) => {
  postMessage(chart ? BOTS[level](chart, rules, random) : hideFleet(level, rules, random));
});
