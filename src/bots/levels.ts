import type { Random } from "../engine/random.ts";
import type { Rules } from "../engine/rules.ts";
import type { Fleet } from "../engine/ship.ts";
import { randomFleet } from "../engine/shuffle.ts";
import { amateur } from "./amateur.ts";
import { beginner } from "./beginner.ts";
import type { Bot, Level } from "./bot.ts";
import { wellHiddenFleet } from "./hiding.ts";
import { master } from "./master.ts";
import { professional } from "./professional.ts";

export const BOTS: Record<Level, Bot> = { beginner, amateur, professional, master };

/** The fleet that a bot plays with. In a real match `random` must be a source that nobody can predict. */
export function hideFleet(level: Level, rules: Rules, random: Random): Fleet {
  return level === "master" ? wellHiddenFleet(rules, random) : randomFleet(rules, random);
}
