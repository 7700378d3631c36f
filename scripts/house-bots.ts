// Measures our own bots on the range, for its table: npm run house-bots
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { LEVELS } from "../src/bots/bot.ts";
import { longestOf, scoresOf } from "../src/features/range/run.ts";
import { COUNTED_RUNS, spreadOf } from "../src/features/range/score.ts";
import { ROOT } from "./bundle.ts";
import { houseRun } from "./house-run.ts";

const measured = [false, true].flatMap((noTouch) =>
  LEVELS.map((level) => {
    const runs = Array.from({ length: COUNTED_RUNS }, (_, number) => houseRun(level, noTouch, number));
    return {
      level,
      noTouch,
      totals: runs.map((run) => scoresOf(run).reduce((sum, score) => sum + score)),
      spread: spreadOf(runs.flatMap(scoresOf)),
      longest: longestOf({ hunts: runs.flatMap(({ hunts }) => hunts), move: 0 }),
    };
  }),
);
writeFileSync(
  join(ROOT, "src/features/range/house-bots.json"),
  `[\n${measured.map((row) => JSON.stringify(row)).join(",\n")}\n]\n`,
);
