import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { LEVELS } from "../../../src/bots/bot.ts";
import type { Rules } from "../../../src/engine/board/rules.ts";
import { unwrap } from "../../../src/engine/result.ts";
import { rulesFor, VARIANTS } from "../../../src/engine/variants/variants.ts";
import { BENCH_LEVELS, type BenchLevel } from "./admiral.ts";
import { HABITS, type Habit } from "./habits.ts";
import { OPPONENTS, type Opponent } from "./skirmishes.ts";

const HABIT_NAMES = Object.keys(HABITS) as Habit[];
const OPPONENT_NAMES = Object.keys(OPPONENTS) as Opponent[];
export const MOST_GAMES = 10_000_000;
export const LAST_SEED = 1_000_000_000;
const MOST_CORES = 1024;

export const USAGE = `Usage: npm run bench:bots -- [options]

  --level L      ${LEVELS.join(", ")} (default: each in turn), or
                 admiral, who takes the fleets for one player's games, in order
  --variant V    ${VARIANTS.join(", ")} (default: classic)
  --no-touch     ships can't touch
  --games N      how many fleets to draw (default: 20000)
  --fleets FILE  play each line's fleet once, and draw none
  --json         print one line of JSON for each level
  --hiding H     how fleets are drawn: ${HABIT_NAMES.join(", ")} (default: uniform)
  --informed     Master hunts knowing how Master hides
  --against O    in skirmish, play whole matches against ${OPPONENT_NAMES.join(", ")}
  --seed N       the first game's seed (default: 0)
  --cores N      how many processes play (default: one for each core)
  --plot FILE    write the distribution of shots as an SVG`;

const FLAGS = {
  level: { type: "string" },
  variant: { type: "string", default: "classic" },
  "no-touch": { type: "boolean", default: false },
  games: { type: "string" },
  fleets: { type: "string" },
  json: { type: "boolean", default: false },
  hiding: { type: "string" },
  informed: { type: "boolean", default: false },
  against: { type: "string" },
  seed: { type: "string", default: "0" },
  cores: { type: "string" },
  plot: { type: "string" },
  help: { type: "boolean", short: "h", default: false },
} as const;

export interface Options {
  readonly levels: readonly BenchLevel[];
  readonly rules: Rules;
  readonly games: number;
  readonly fleetFile: string | undefined;
  readonly json: boolean;
  readonly habit: Habit;
  readonly informed: boolean;
  readonly against: Opponent | undefined;
  readonly seed: number;
  readonly cores: number;
  readonly plotFile: string | undefined;
  readonly help: boolean;
}

/** Parses the flags. Throws an error that names any flag that is wrong. */
export function optionsFrom(args: string[]): Options {
  const { values } = parseArgs({ args, options: FLAGS });
  if (values.informed && values.level !== "master") throw new Error("--informed needs --level master.");
  if (values.fleets !== undefined && values.hiding !== undefined)
    throw new Error("Give --fleets or --hiding, not both.");
  const variant = oneOf("--variant", values.variant, VARIANTS);
  if (values.against !== undefined && variant !== "skirmish") throw new Error("--against needs --variant skirmish.");
  if (values.informed && variant === "skirmish") throw new Error("--informed does not work in a skirmish.");
  return {
    levels: values.level === undefined ? LEVELS : [oneOf("--level", values.level, BENCH_LEVELS)],
    rules: unwrap(rulesFor(variant, { noTouch: values["no-touch"], fireAgain: false })),
    games: wholeNumber("--games", values.games ?? "20000", 1, MOST_GAMES),
    fleetFile: values.fleets,
    json: values.json,
    habit: oneOf("--hiding", values.hiding ?? "uniform", HABIT_NAMES),
    informed: values.informed,
    against: values.against === undefined ? undefined : oneOf("--against", values.against, OPPONENT_NAMES),
    seed: wholeNumber("--seed", values.seed, 0, LAST_SEED),
    cores: wholeNumber("--cores", values.cores ?? String(availableParallelism()), 1, MOST_CORES),
    plotFile: values.plot,
    help: values.help,
  };
}

export function oneOf<Name extends string>(flag: string, text: string, names: readonly Name[]): Name {
  const name = names.find((other) => other === text.toLowerCase());
  if (!name) throw new Error(`${flag} is one of ${names.join(", ")}, not "${text}".`);
  return name;
}

export function wholeNumber(flag: string, text: string, least: number, most: number): number {
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= least && number <= most) return number;
  throw new Error(`${flag} is a whole number from ${least} to ${most}, not "${text}".`);
}
