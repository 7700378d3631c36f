import { reviewOf } from "../../../src/analysis/review.ts";
import { SEATS } from "../../../src/engine/match/seat.ts";
import { viewFor } from "../../../src/engine/match/secrecy.ts";
import { botMatch } from "../../analysis/play.ts";
import { rulesOf } from "../../support/fleets.ts";
import { add, type Sums } from "./tally.ts";

const BINS = 5;

export interface SkirmishEvidence {
  /** For each bin of seat 0's chance of winning after a move: how many fell in it, their sum, and how many won. */
  readonly winning: [count: number, given: number, happened: number][];
  readonly aim: Sums;
  readonly luck: Sums;
}

/** Reviews skirmishes between two Masters. */
export function reviewSkirmishes(games: number): SkirmishEvidence {
  const evidence: SkirmishEvidence = {
    winning: Array.from({ length: BINS }, () => [0, 0, 0]),
    aim: [0, 0, 0],
    luck: [0, 0, 0],
  };
  for (let seed = 0; seed < games; seed++) {
    const match = botMatch(["master", "master"], rulesOf("skirmish"), seed);
    const { shots, sides, winning } = reviewOf(viewFor(match, "spectator"));
    for (const seat of SEATS) {
      add(evidence.aim, sides[seat].aim ?? 0);
      add(evidence.luck, sides[seat].luck);
    }
    shots.forEach(({ move }, at) => {
      if (shots[at + 1]?.move === move || move === match.moves.length - 1) return;
      const bin = evidence.winning[Math.min(BINS - 1, Math.floor(winning[at + 1] * BINS))];
      bin[0]++;
      bin[1] += winning[at + 1];
      bin[2] += Number(match.result?.winner === 0);
    });
  }
  return evidence;
}
