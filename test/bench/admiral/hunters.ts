import { beginner } from "../../../src/bots/beginner.ts";
import type { Bot } from "../../../src/bots/bot.ts";
import { professional } from "../../../src/bots/professional.ts";
import { missedAt } from "../../../src/bots/salvo.ts";
import type { Cell } from "../../../src/engine/board/cell.ts";
import { blankChart, isOpen } from "../../../src/engine/board/chart.ts";
import type { Rules } from "../../../src/engine/board/rules.ts";
import type { Random } from "../../../src/engine/random.ts";

/** How many cells a hunter's fixed opening has. */
const FIXED_CELLS = 15;

/** Each makes one simulated hunter. */
export const HUNTERS = {
  "same-careful-opening": (rules, random) => opensWith(openingOf(professional, rules, random)),
  "same-scattered-opening": (rules, random) => opensWith(openingOf(beginner, rules, random)),
  "no-fixed-opening": () => professional,
} satisfies Record<string, (rules: Rules, random: Random) => Bot>;

/** The cells that the bot fires at if every shot misses. */
function openingOf(bot: Bot, rules: Rules, random: Random): Cell[] {
  const cells: Cell[] = [];
  while (cells.length < FIXED_CELLS) cells.push(bot(missedAt(blankChart(rules), cells), rules, random));
  return cells;
}

/** Fires at these cells in order, breaking off to sink whatever it hits, and then plays as Professional. */
function opensWith(opening: readonly Cell[]): Bot {
  return (chart, rules, random) => {
    const next = chart.marks.includes("hit") ? undefined : opening.find((cell) => isOpen(chart, cell));
    return next ?? professional(chart, rules, random);
  };
}
