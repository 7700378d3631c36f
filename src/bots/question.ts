import type { Attack } from "../engine/board/weapons.ts";
import type { Turn } from "../engine/match/turn.ts";
import { seeded } from "../engine/random.ts";
import type { Level } from "./bot.ts";
import { chooseAttack } from "./levels.ts";

/** A turn as plain data, which can be sent to a worker thread. */
export interface Question extends Turn {
  readonly level: Level;
  readonly seed: number;
}

export function answer(question: Question): Attack {
  return chooseAttack(question.level, question, seeded(question.seed));
}
