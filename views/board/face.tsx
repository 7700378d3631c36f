import type { JSX } from "hono/jsx/jsx-runtime";
import type { BotId } from "../../src/bots/bot.ts";
import type { ShownCosmetic } from "./cosmetics.tsx";

/** Whose face it is: a bot's id, or the number of a player's crest. With neither, nobody is known to be there. */
export type FaceId = BotId | number | undefined;

/** Each pair is a field and the charge that lies on it. */
const TINTS = [
  ["#e2472f", "#f4efe2"],
  ["#1f6fb2", "#ffd23f"],
  ["#0f8a6c", "#f4efe2"],
  ["#ffd23f", "#12263a"],
  ["#7a4bb3", "#ffb8d0"],
  ["#f08a2c", "#12263a"],
  ["#f4efe2", "#1f6fb2"],
  ["#ffd23f", "#c93a26"],
  ["#3fa7d6", "#f4efe2"],
  ["#d6457f", "#ffe9a8"],
  ["#9fe0c4", "#0d4f5c"],
] as const;

const CHARGES = [
  "M0 0h50v50H0zM50 50h50v50H50z",
  "M50 12l38 38-38 38-38-38z",
  "M0 38h38V0h24v38h38v24H62v38H38V62H0z",
  "M0 100L100 0v100z",
  "M0 18h100v18H0zM0 64h100v18H0z",
  "M0 30l50 32 50-32v26L50 88 0 56z",
  "M50 26a24 24 0 1 0 .1 0z",
  "M0 0l100 100H0L100 0z",
  "M50 16l9 24h26L64 56l8 25-22-15-22 15 8-25-21-16h26z",
  "M0 52q12-14 25 0t25 0 25 0 25 0v48H0z",
];

/** Crests repeat after this many numbers. */
export function crestCount(): number {
  return TINTS.length * CHARGES.length;
}

/** A bot's portrait, or a player's flag if they fly one, or else their crest. */
export function Face({ id, flag }: { id: FaceId; flag?: ShownCosmetic }): JSX.Element {
  if (flag) return <img class="face flag" src={flag.url} alt={flag.name} width="44" height="44" />;
  if (typeof id !== "number") return <span class={`face ${id ?? "unknown"}`} />;
  const [field, charge] = TINTS[id % TINTS.length] ?? TINTS[0];
  return (
    <svg class="face" viewBox="0 0 100 100" aria-hidden="true">
      <path d="M0 0h100v100H0z" fill={field} />
      <path d={CHARGES[id % CHARGES.length]} fill={charge} />
    </svg>
  );
}
