import type { Cell } from "../engine/board/cell.ts";
import type { Rules } from "../engine/board/rules.ts";
import type { Fleet } from "../engine/board/ship.ts";
import { randomFleet } from "../engine/board/shuffle.ts";
import type { Attack } from "../engine/board/weapons.ts";
import type { Turn } from "../engine/match/turn.ts";
import type { Random } from "../engine/random.ts";
import { amateur } from "./amateur.ts";
import { beginner } from "./beginner.ts";
import type { Bot, Level, SalvoBot, WeaponBot } from "./bot.ts";
import { wellHiddenFleet } from "./hiding.ts";
import { master } from "./master.ts";
import { professional } from "./professional.ts";
import { masterSalvo, oneByOne, professionalSalvo } from "./salvo.ts";
import { amateurWeapon, beginnerWeapon, masterWeapon, professionalWeapon } from "./weapons.ts";

export const BOTS: Record<Level, Bot> = { beginner, amateur, professional, master };

const SALVO_BOTS: Record<Level, SalvoBot> = {
  beginner: oneByOne(beginner),
  amateur: oneByOne(amateur),
  professional: professionalSalvo,
  master: masterSalvo,
};

const WEAPON_BOTS: Record<Level, WeaponBot> = {
  beginner: beginnerWeapon,
  amateur: amateurWeapon,
  professional: professionalWeapon,
  master: masterWeapon,
};

export function chooseShots(level: Level, turn: Turn, random: Random): Cell[] {
  if (turn.count === 1 && turn.targets.length === 0) return [BOTS[level](turn.chart, turn.rules, random)];
  return SALVO_BOTS[level](turn, random);
}

/** A bot's whole move: a weapon if it wants one, and otherwise its shots. */
export function chooseAttack(level: Level, turn: Turn, random: Random): Attack {
  const aim = turn.weapons.length > 0 ? WEAPON_BOTS[level](turn, random) : undefined;
  return aim ? { weapon: aim.weapon, cells: aim.cells } : { cells: chooseShots(level, turn, random) };
}

/** The fleet that a bot plays with. In a real match `random` must be a source that nobody can predict. */
export function hideFleet(level: Level, rules: Rules, random: Random): Fleet {
  return level === "master" ? wellHiddenFleet(rules, random) : randomFleet(rules, random);
}
