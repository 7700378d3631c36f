import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Rules } from "../../../src/engine/board/rules.ts";
import type { Fleet } from "../../../src/engine/board/ship.ts";
import { variantOf } from "../../../src/engine/variants/variants.ts";
import type { BenchLevel } from "./admiral.ts";
import type { Tallies } from "./batch.ts";
import { fleetsIn } from "./fleet-file.ts";
import { matchFigures, matchLines } from "./match-figures.ts";
import { type Options, optionsFrom, USAGE } from "./options.ts";
import { plot } from "./plot.ts";
import { playOnCores } from "./pool.ts";
import { progressLine } from "./progress.ts";
import { meanOf, quantile, sizeOf, standardError, type Tally } from "./tally.ts";

async function bench(options: Options): Promise<void> {
  const { rules, habit, informed, against, seed, fleetFile, plotFile } = options;
  const fleets = fleetFile === undefined ? undefined : readFleets(fleetFile, rules);
  const games = fleets?.length ?? options.games;
  const shotsByLevel = new Map<BenchLevel, Tally>();
  for (const level of options.levels) {
    const batch = { level, informed, rules, seed, games, habit, fleets, against };
    const tallies = await playOnCores(batch, options.cores, progressLine(level, games));
    console.log(options.json ? asJson(level, tallies, options) : asText(level, tallies, options));
    shotsByLevel.set(level, tallies.shots);
  }
  if (plotFile === undefined) return;
  const title = `Share of ${games.toLocaleString("en")} games: ships ${rules.noTouch ? "can't" : "may"} touch`;
  writeFileSync(asTyped(plotFile), plot(title, shotsByLevel));
}

function readFleets(file: string, rules: Rules): Fleet[] {
  const fleets = fleetsIn(bytesOf(file), rules);
  if (!fleets.ok) throw new Error(`${file}: ${fleets.refusal}.`);
  return fleets.value;
}

function bytesOf(file: string): Uint8Array {
  try {
    return readFileSync(asTyped(file));
  } catch (error) {
    throw new Error(`--fleets cannot read "${file}" (${messageOf(error)}).`);
  }
}

// npm runs a script in the project's root, wherever the command was typed.
function asTyped(file: string): string {
  return resolve(process.env.INIT_CWD ?? "", file);
}

function asJson(level: BenchLevel, tallies: Tallies, { against }: Options): string {
  const { shots } = tallies;
  const matches = against ? { against, ...matchFigures(tallies) } : {};
  return JSON.stringify({ level, games: sizeOf(shots), mean: meanOf(shots), stderr: standardError(shots), ...matches });
}

function asText(level: BenchLevel, tallies: Tallies, { rules, against }: Options): string {
  const { shots, microseconds, wins, yardstick } = tallies;
  const [unit, step] = variantOf(rules).weaponCosts ? ["turns", "move"] : ["shots", "turn"];
  const mean = `${meanOf(shots).toFixed(2)} ± ${standardError(shots).toFixed(2)} ${unit} in ${sizeOf(shots)} games`;
  const spread = `median ${quantile(shots, 0.5)}, worst ${quantile(shots, 1)}`;
  const time = `${meanOf(microseconds).toFixed(0)} µs a ${step}, 99% within ${quantile(microseconds, 0.99)} µs`;
  const line = `${level.padEnd(12)} ${mean}; ${spread}; ${time}`;
  if (against) return [line, ...matchLines(tallies, against)].join(`\n${" ".repeat(13)}`);
  if (wins.size === 0) return line;
  const share = `${(100 * meanOf(wins)).toFixed(1)} ± ${(100 * standardError(wins)).toFixed(1)}%`;
  return `${line}\n${" ".repeat(12)} wins ${share} against the likeliest cells, which take ${meanOf(yardstick).toFixed(2)} shots`;
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

try {
  const options = optionsFrom(process.argv.slice(2));
  if (options.help) console.log(USAGE);
  else await bench(options);
} catch (error) {
  console.error(`${messageOf(error)}\nFor the options: npm run bench:bots -- --help`);
  process.exitCode = 1;
}
