import type { Level } from "../../bots/bot.ts";
import type { Rules } from "../../engine/board/rules.ts";
import type { Fleet } from "../../engine/board/ship.ts";
import type { Attack } from "../../engine/board/weapons.ts";
import type { Turn } from "../../engine/match/turn.ts";
import { startWorker } from "./worker.ts";

/** A request to the bot's worker: for shots if it has a turn, and for a fleet if it has only rules. */
export type Question = { readonly level: Level } & ({ readonly turn: Turn } | { readonly rules: Rules });

export interface RemoteBot {
  hide(level: Level, rules: Rules): Promise<Fleet>;
  chooseAttack(level: Level, turn: Turn): Promise<Attack>;
}

/** Starts the worker at once, because later the connection, or this release's files, may be gone. */
export function startBot(url: string): RemoteBot {
  const ask = startWorker<Question>(url);
  return { hide: (level, rules) => ask({ level, rules }), chooseAttack: (level, turn) => ask({ level, turn }) };
}
