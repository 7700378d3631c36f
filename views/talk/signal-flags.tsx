import type { JSX } from "hono/jsx/jsx-runtime";
import type { Phrase } from "../../src/features/talk/index.ts";

const WHITE = "#fff";
const RED = "#d63a26";
const BLUE = "#1c5fb0";
const YELLOW = "#ffd23f";
const BLACK = "#12161c";

const FIELD = "M0 0h30v20H0z";
const SALTIRE = "M0 0h4l26 17v3h-4L0 3zM26 0h4v3L4 20H0v-3z";

type Layer = readonly [colour: string, outline: string];

/** Letter flags of the International Code of Signals, in the order that the phrases are offered. */
const FLAGS: Readonly<Record<Phrase, readonly Layer[]>> = {
  // K
  ahoy: [
    [YELLOW, FIELD],
    [BLUE, "M15 0h15v20H15z"],
  ],
  // U
  "good-luck": [
    [WHITE, FIELD],
    [RED, "M0 0h15v20h15V10H0z"],
  ],
  // B
  "nice-shot": [[RED, "M0 0h30l-8 10 8 10H0z"]],
  // X
  "so-close": [
    [WHITE, FIELD],
    [BLUE, "M13 0h4v8h13v4H17v8h-4v-8H0V8h13z"],
  ],
  // V
  ouch: [
    [WHITE, FIELD],
    [RED, SALTIRE],
  ],
  // M
  thinking: [
    [BLUE, FIELD],
    [WHITE, SALTIRE],
  ],
  // C
  thanks: [
    [BLUE, FIELD],
    [WHITE, "M0 4h30v12H0z"],
    [RED, "M0 8h30v4H0z"],
  ],
  // Z
  "good-game": [
    [YELLOW, FIELD],
    [BLACK, "M0 0l15 10L0 20z"],
    [BLUE, "M30 0L15 10l15 10z"],
    [RED, "M0 20l15-10 15 10z"],
  ],
};

export const OFFERED = Object.keys(FLAGS) as Phrase[];

export function SignalFlag({ phrase }: { phrase: Phrase }): JSX.Element {
  return (
    <svg class="signal" viewBox="0 0 30 20" aria-hidden="true">
      {FLAGS[phrase].map(([colour, outline]) => (
        <path fill={colour} d={outline} />
      ))}
    </svg>
  );
}
