import { attackFrom } from "../../../src/bots/admiral/attack.ts";
import { type Dossier, dossierOf } from "../../../src/bots/admiral/dossier.ts";
import type { History } from "../../../src/bots/admiral/history.ts";
import { type Bot, LEVELS } from "../../../src/bots/bot.ts";
import type { Rules } from "../../../src/engine/board/rules.ts";
import type { Fleet } from "../../../src/engine/board/ship.ts";
import type { Player } from "./skirmishes.ts";

/** The Admiral is not among `LEVELS`, which are the bots that need no history. */
export const BENCH_LEVELS = [...LEVELS, "admiral"] as const;
export type BenchLevel = (typeof BENCH_LEVELS)[number];

/** The history of a player who hid these fleets and never fired. */
export function historyOf(fleets: readonly Fleet[], rules: Rules): History {
  return fleets.map((fleet) => ({ rules, fleet, opening: [] }));
}

/** Makes the same moves as `admiralAttack`, but studies the history only for the first, which is much faster. */
export function admiralAgainst(history: History, rules: Rules): Player {
  let dossier: Dossier | undefined;
  return (turn, random) => {
    dossier ??= dossierOf(history, rules);
    return attackFrom(dossier, turn, random);
  };
}

export function oneShot(player: Player): Bot {
  return (chart, rules, random) =>
    player({ chart, rules, count: 1, targets: [], charges: 0, weapons: [] }, random).cells[0] ?? -1;
}
