import { parseArgs } from "node:util";
import { classicRules } from "../../../src/engine/board/rules.ts";
import { unwrap } from "../../../src/engine/result.ts";
import { rulesFor, VARIANTS, variantById } from "../../../src/engine/variants/variants.ts";
import { LAST_SEED, MOST_GAMES, oneOf, wholeNumber } from "../bots/options.ts";
import { count, meanOf, quantile, sizeOf, standardError, type Tally } from "../bots/tally.ts";
import { HUNTERS } from "./hunters.ts";
import { PLAYERS } from "./players.ts";
import { hiding, hunting, type Trial, thinking } from "./trials.ts";
import { UNSEEN_PLAYERS } from "./unseen-players.ts";

const TRIALS = new Map<string, Trial>([
  ...Object.entries({ ...PLAYERS, ...UNSEEN_PLAYERS }).map(([name, career]) => [name, hunting(career)] as const),
  ...Object.entries(HUNTERS).map(([name, newHunter]) => [name, hiding(newHunter)] as const),
]);
const ROWS = [...TRIALS.keys(), "time"];

/** Thinking is timed in at most this many games of each variant in which the Admiral does not play as Master. */
const TIMED_GAMES = 30;

/** A long row shows its figures so far on stderr, after every so many games. */
const GAMES_PER_REPORT = 1000;

const USAGE = `Usage: npm run bench:admiral -- [options] [row ...]

  row        ${ROWS.join(", ")} (default: each in turn)
  --games N  how many simulated players each row has, with one game measured for each (default: 1000)
  --seed N   the first player's seed (default: 0)
  --alone    leave out Master's games, which saves time`;

function compare(name: string, trial: Trial, seeds: readonly number[], isAlone: boolean): void {
  const rules = classicRules({ noTouch: false, fireAgain: false });
  const [master, admiral, change]: [Tally, Tally, Tally] = [new Map(), new Map(), new Map()];
  const report = (): string => {
    const figures = Object.entries({ Master: master, Admiral: admiral, change })
      .filter(([, shots]) => shots.size > 0)
      .map(([label, shots]) => `${label} ${figureOf(shots)}`);
    return `${name.padEnd(22)} ${figures.join(", ")} in ${sizeOf(admiral)} games`;
  };
  seeds.forEach((seed, played) => {
    if (played > 0 && played % GAMES_PER_REPORT === 0) console.error(`${report()} so far`);
    const games = trial(rules, seed);
    const admirals = games.admiral();
    count(admiral, admirals);
    if (isAlone) return;
    const masters = games.master();
    count(master, masters);
    count(change, admirals - masters);
  });
  console.log(report());
}

function figureOf(shots: Tally): string {
  return `${meanOf(shots).toFixed(2)} ± ${standardError(shots).toFixed(2)}`;
}

function time(seeds: readonly number[]): void {
  for (const variant of VARIANTS.filter((id) => variantById(id).hasPlacing)) {
    const rules = unwrap(rulesFor(variant, { noTouch: false, fireAgain: false }));
    const tally: Tally = new Map();
    for (const seed of seeds.slice(0, TIMED_GAMES)) for (const move of thinking(rules, seed)) count(tally, move / 1000);
    const [mean, slow, worst] = [meanOf(tally), quantile(tally, 0.99), quantile(tally, 1)].map((ms) => ms.toFixed(1));
    const label = `time in ${variant}`.padEnd(22);
    console.log(`${label} ${mean} ms a move, 99% within ${slow}, worst ${worst}, in ${sizeOf(tally)} moves`);
  }
}

function bench(names: readonly string[], games: string, seed: string, isAlone: boolean): void {
  const rows = names.length > 0 ? names.map((name) => oneOf("A row", name, ROWS)) : ROWS;
  const first = wholeNumber("--seed", seed, 0, LAST_SEED);
  const seeds = Array.from({ length: wholeNumber("--games", games, 1, MOST_GAMES) }, (_, game) => first + game);
  for (const row of rows) {
    const trial = TRIALS.get(row);
    if (trial) compare(row, trial, seeds, isAlone);
    else time(seeds);
  }
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      games: { type: "string", default: "1000" },
      seed: { type: "string", default: "0" },
      alone: { type: "boolean", default: false },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) console.log(USAGE);
  else bench(positionals, values.games, values.seed, values.alone);
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\nFor the options: npm run bench:admiral -- --help`);
  process.exitCode = 1;
}
