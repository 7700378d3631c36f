import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { SHOTS_IN_A_MATCH } from "./targets.ts";

export const USAGE = `Usage: npm run bench:load -- [options]
       npm run bench:peer -- [options]

  --matches N         matches at once (default: 1000)
  --seconds S         how long to measure (default: 30)
  --think-ms T        the time between shots in one match (default: 2000)
  --warm-up S         seconds of play before measuring (default: 10)
  --json              end with one line of JSON
  --profile FILE      write the server's CPU profile, from a second before the measuring starts
  --whole-match       instead, play every match out in step, and give the CPU per shot in each sixth of it

For bench:load only, which uses DATABASE_URL if it is set, and otherwise a throwaway embedded database:

  --postgres          use a throwaway Postgres with its default durability, and report its CPU too
  --pooled            send requests over a few shared connections, as a proxy does, not one for each seat
  --finished N        store N finished matches first. In DATABASE_URL they stay, for the next run
  --finished-shots N  the shots in each of those (default: 10)
  --resting N         store N bot matches with no clocks first; not with DATABASE_URL
  --streams N         instead, give the server's memory before and after N streams come and go`;

const FLAGS = {
  matches: { type: "string", default: "1000" },
  seconds: { type: "string", default: "30" },
  "think-ms": { type: "string", default: "2000" },
  "warm-up": { type: "string", default: "10" },
  json: { type: "boolean", default: false },
  profile: { type: "string" },
  "whole-match": { type: "boolean", default: false },
  postgres: { type: "boolean", default: false },
  pooled: { type: "boolean", default: false },
  finished: { type: "string", default: "0" },
  "finished-shots": { type: "string", default: "10" },
  resting: { type: "string", default: "0" },
  streams: { type: "string", default: "0" },
  help: { type: "boolean", short: "h", default: false },
} as const;

export interface Options {
  readonly matches: number;
  readonly seconds: number;
  readonly thinkMs: number;
  readonly warmUp: number;
  readonly json: boolean;
  readonly profile: string | undefined;
  readonly wholeMatch: boolean;
  readonly postgres: boolean;
  readonly pooled: boolean;
  readonly finished: number;
  readonly finishedShots: number;
  readonly resting: number;
  readonly streams: number;
  readonly help: boolean;
}

type NumberFlag =
  "matches" | "seconds" | "think-ms" | "warm-up" | "finished" | "finished-shots" | "resting" | "streams";

/** Parses the flags. Throws an error that names any flag that is wrong. */
export function optionsFrom(args: string[]): Options {
  const { values } = parseArgs({ args, options: FLAGS });
  const number = (flag: NumberFlag, least: number, most: number): number => {
    const text = values[flag];
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new Error(`--${flag} is a whole number from ${least} to ${most}, not "${text}".`);
  };
  const streams = number("streams", 0, 1_000_000);
  if ([values.profile, values["whole-match"], streams].filter(Boolean).length > 1)
    throw new Error("Give only one of --profile, --whole-match and --streams.");
  return {
    matches: number("matches", 1, 100_000),
    seconds: number("seconds", 1, 86_400),
    thinkMs: number("think-ms", 1, 600_000),
    warmUp: number("warm-up", 0, 3600),
    json: values.json,
    // npm runs a script in the package's folder, wherever it was called from.
    profile: values.profile && resolve(process.env.INIT_CWD ?? "", values.profile),
    wholeMatch: values["whole-match"],
    postgres: values.postgres,
    pooled: values.pooled,
    finished: number("finished", 0, 100_000_000),
    finishedShots: number("finished-shots", 0, SHOTS_IN_A_MATCH - 1),
    resting: number("resting", 0, 1_000_000),
    streams,
    help: values.help,
  };
}
