import { chooseAttack, hideFleet } from "../../bots/levels.ts";
import type { Question } from "../offline/bot.ts";
import { deviceRandom } from "../offline/random.ts";

// Bots choose their shots and fleets in this worker, so that they never block the page.

const random = deviceRandom();

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  postMessage("turn" in data ? chooseAttack(data.level, data.turn, random) : hideFleet(data.level, data.rules, random));
});
