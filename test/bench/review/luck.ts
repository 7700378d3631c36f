import { judgeHunt, marksmanshipOf } from "../../../src/analysis/review.ts";
import { classicRules } from "../../../src/engine/board/rules.ts";
import { opponentOf, SEATS } from "../../../src/engine/match/seat.ts";
import { botMatch } from "../../analysis/play.ts";
import { add, type Sums } from "./tally.ts";

/** Far beyond the seeds of the main run, so that this sample shares no game with it. */
const FIRST_SEED = 1_000_000;

/** Each side's luck in games between Professionals. It skips the chances of winning, so it can play more games. */
export function professionalsLuck(games: number): Sums {
  const luck: Sums = [0, 0, 0];
  for (let game = 0; game < games; game++) {
    const rules = classicRules({ noTouch: game % 2 === 0, fireAgain: game % 4 >= 2 });
    const { seas, moves } = botMatch(["professional", "professional"], rules, FIRST_SEED + game);
    for (const seat of SEATS) {
      const own = moves.filter((move) => move.seat === seat);
      add(luck, marksmanshipOf(judgeHunt({ rules, fleet: seas[opponentOf(seat)].fleet, moves: own })).luck);
    }
  }
  return luck;
}
