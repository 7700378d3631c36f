import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { LEVELS } from "../../../src/bots/bot.ts";
import { professionalsLuck } from "./luck.ts";
import { plot } from "./plot.ts";
import { reviewSkirmishes } from "./skirmishes.ts";
import { addGame, emptyTally, type Sums, type Tally, type Tenths } from "./tally.ts";
import { timings } from "./timings.ts";
import { checksOf, errorOf, meanOf } from "./verdict.ts";

const USAGE =
  "Usage: bench:review [--games N] [--keep FILE] [--plot FILE] | --luck [--games N] | --skirmish [--games N] | --time";

function readOptions() {
  try {
    const { values } = parseArgs({
      options: {
        games: { type: "string", default: "2400" },
        keep: { type: "string" },
        plot: { type: "string" },
        luck: { type: "boolean" },
        skirmish: { type: "boolean" },
        time: { type: "boolean" },
      },
    });
    if (!/^[1-9]\d*$/.test(values.games)) throw new Error("--games takes a whole number from 1.");
    return { ...values, games: Number(values.games) };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    return process.exit(2);
  }
}

function spread(sums: Sums, times: number): string {
  return `${(times * meanOf(sums)).toFixed(2)} ± ${(times * errorOf(sums)).toFixed(2)}`;
}

function print(tally: Tally): void {
  const tenth = (tenths: Tenths, at: number): string => {
    const [count, given, happened] = tenths[at];
    return count ? `${((100 * given) / count).toFixed(1)} → ${((100 * happened) / count).toFixed(1)} of ${count}` : "";
  };
  const { shots, cells, winning, weakWinning } = tally;
  console.log(`${tally.games} games. Per cent given → per cent that came true:`);
  console.table(
    shots.map((_, at) => ({
      "cells fired at": tenth(shots, at),
      "all open cells": tenth(cells, at),
      winning: tenth(winning, at),
      "winning, Amateurs": tenth(weakWinning.amateur, at),
      "winning, Beginners": tenth(weakWinning.beginner, at),
    })),
  );
  const rows = LEVELS.flatMap((level) => {
    const { aim, luck, grades } = tally.levels[level] ?? {};
    return aim && luck ? [{ level, sides: luck[0], aim: spread(aim, 100), luck: spread(luck, 1), ...grades }] : [];
  });
  console.table(rows);
}

function prove({ games, keep, plot: plotFile }: ReturnType<typeof readOptions>): void {
  const tally: Tally = keep && existsSync(keep) ? JSON.parse(readFileSync(keep, "utf8")) : emptyTally();
  while (tally.games < games) {
    addGame(tally);
    if (process.stderr.isTTY) process.stderr.write(`\r${tally.games} of ${games} games`);
    if (keep) writeFileSync(keep, JSON.stringify(tally));
  }
  print(tally);
  if (plotFile) writeFileSync(plotFile, plot(tally));
  const checks = checksOf(tally);
  for (const { claim, holds } of checks) console.log(`${holds ? "holds" : "FAILS"}: ${claim}`);
  process.exitCode = checks.every(({ holds }) => holds) ? 0 : 1;
}

function printSkirmishes(games: number): void {
  const { winning, aim, luck } = reviewSkirmishes(games);
  const percent = (sum: number, count: number): string => ((100 * sum) / count).toFixed(1);
  console.table(
    winning.map(([moves, given, won]) => ({ moves, given: percent(given, moves), won: percent(won, moves) })),
  );
  console.log(`Master's aim: ${spread(aim, 100)}, and its luck: ${spread(luck, 1)}`);
}

const options = readOptions();
if (options.time) console.table(timings());
else if (options.skirmish) printSkirmishes(options.games);
else if (options.luck) console.log(`Professional's mean luck: ${spread(professionalsLuck(options.games), 1)}`);
else prove(options);
