import type { SalvoBot } from "../../../src/bots/bot.ts";
import { cellsMarked } from "../../../src/engine/board/chart.ts";
import type { Rules } from "../../../src/engine/board/rules.ts";
import { isDefeated, newSea, strikeAll } from "../../../src/engine/board/sea.ts";
import type { Fleet } from "../../../src/engine/board/ship.ts";
import { apply, newMatch } from "../../../src/engine/match/match.ts";
import type { Seat } from "../../../src/engine/match/seat.ts";
import { turnOf } from "../../../src/engine/match/turn.ts";
import type { Random } from "../../../src/engine/random.ts";
import { unwrap } from "../../../src/engine/result.ts";
import { chancesOf } from "../../bots/chances.ts";

/** As many layouts as Master weighs. */
const DRAWS = 300;

/** The baseline bot. It fires at the likeliest cells, and chooses each without regard to the others. */
export const likeliestCells: SalvoBot = ({ chart, rules, count }, random) => {
  const chances = chancesOf(chart, rules, DRAWS, random) ?? [];
  return cellsMarked(chart, "unknown")
    .sort((one, other) => (chances[other] ?? 0) - (chances[one] ?? 0))
    .slice(0, count);
};

/** Shots to sink the fleet, in full salvos, with nobody firing back. */
export function huntBySalvos(bot: SalvoBot, rules: Rules, fleet: Fleet, random: Random): number {
  let shots = 0;
  for (let sea = newSea(rules, fleet); !isDefeated(sea); ) {
    const count = Math.min(rules.lengths.length, cellsMarked(sea.chart, "unknown").length);
    sea = unwrap(
      strikeAll(rules, sea, bot({ chart: sea.chart, rules, count, targets: [], charges: 0, weapons: [] }, random)),
    ).sea;
    shots += count;
  }
  return shots;
}

/** Plays a match against the baseline, with the bot in seat 0. Both hide the same fleet, to even out luck. */
export function beatsYardstick(bot: SalvoBot, rules: Rules, fleet: Fleet, draw: Seat, random: Random): boolean {
  let match = unwrap(apply(newMatch(rules, [fleet, fleet]), { type: "begin" }));
  for (const seat of [0, 1] as const) match = unwrap(apply(match, { type: "ready", seat, draw }));
  for (let seat = match.turn; seat !== null; seat = match.turn) {
    const cells = (seat === 0 ? bot : likeliestCells)(turnOf(match, seat), random);
    match = unwrap(apply(match, { type: "fire", seat, cells, turn: match.moves.length, at: 0, author: "bot" }));
  }
  return match.result?.winner === 0;
}
