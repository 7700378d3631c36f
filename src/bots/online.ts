import type { Rules } from "../engine/board/rules.ts";
import type { Fleet } from "../engine/board/ship.ts";
import type { Attack } from "../engine/board/weapons.ts";
import type { Turn } from "../engine/match/turn.ts";
import { type Random, seeded } from "../engine/random.ts";
import { admiralAttack, admiralFleet } from "./admiral/admiral.ts";
import type { History } from "./admiral/history.ts";
import { type BotId, isLevel } from "./bot.ts";
import type { Captain } from "./captains/captain.ts";
import { CAPTAINS } from "./captains/captains.ts";
import { fleetByHabit, searchByHabit } from "./captains/play.ts";
import { chooseAttack, hideFleet } from "./levels.ts";

// Every bot that the server seats: the levels, the Admiral and the captains. Offline play loads only the levels.

/** A turn as plain data, which can be sent to a worker thread. */
export interface OnlineQuestion extends Turn {
  readonly bot: BotId;
  readonly seed: number;
  /** The opponent's finished matches. Only the Admiral reads them. */
  readonly history: History;
}

export function styleOf(bot: BotId): Omit<Captain, "rules" | "goals"> {
  return isLevel(bot) ? { fires: bot } : CAPTAINS[bot];
}

export function answerOnline(question: OnlineQuestion): Attack {
  const { fires, lapses, searches } = styleOf(question.bot);
  const random = seeded(question.seed);
  if (lapses && random() < lapses) return chooseAttack("beginner", question, random);
  if (fires === "admiral") return admiralAttack(question, random, question.history);
  return (searches && searchByHabit(searches, question, random)) ?? chooseAttack(fires, question, random);
}

/** In a real match `random` must be a source that nobody can predict. */
export function onlineFleet(bot: BotId, rules: Rules, random: Random, history: History): Fleet {
  const { fires, hides } = styleOf(bot);
  if (hides) return fleetByHabit(hides, rules, random);
  return fires === "admiral" ? admiralFleet(rules, random, history) : hideFleet(fires, rules, random);
}
