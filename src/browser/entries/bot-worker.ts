import { chooseShots, hideFleet } from "../../bots/levels.ts";
import type { Question } from "../offline/bot.ts";
import { deviceRandom } from "../offline/random.ts";

// The worker that bots think in, so that the page never waits for one.

const random = deviceRandom();

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  postMessage("turn" in data ? chooseShots(data.level, data.turn, random) : hideFleet(data.level, data.rules, random));
});
