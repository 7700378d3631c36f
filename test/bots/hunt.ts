import type { Bot } from "../../src/bots/bot.ts";
import type { Cell } from "../../src/engine/board/cell.ts";
import type { Rules } from "../../src/engine/board/rules.ts";
import { isDefeated, newSea, type Sea, strike } from "../../src/engine/board/sea.ts";
import type { Fleet } from "../../src/engine/board/ship.ts";
import type { Random } from "../../src/engine/random.ts";

/** The cells that the bot fires at until the fleet is sunk. Throws if it picks a closed one. */
export function hunt(bot: Bot, rules: Rules, fleet: Fleet, random: Random): Cell[] {
  return huntOn(bot, rules, newSea(rules, fleet), random);
}

export function huntOn(bot: Bot, rules: Rules, start: Sea, random: Random): Cell[] {
  const cells: Cell[] = [];
  for (let sea = start; !isDefeated(sea); ) {
    const cell = bot(sea.chart, rules, random);
    sea = afterShot(rules, sea, cell);
    cells.push(cell);
  }
  return cells;
}

export function afterShot(rules: Rules, sea: Sea, cell: Cell): Sea {
  const struck = strike(rules, sea, cell);
  if (!struck.ok) throw new Error(`The shot at cell ${cell} was refused: ${struck.refusal.reason}`);
  return struck.value.sea;
}
