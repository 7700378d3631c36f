import type { BenchLevel } from "./admiral.ts";
import { meanOf, sizeOf, type Tally } from "./tally.ts";

const WIDTH = 720;
const HEIGHT = 340;
const FRAME = { left: 56, right: 700, top: 44, bottom: 292 };
const FEWEST_SHOTS = 10;
const MOST_SHOTS = 100;

/** Each level also has its own dash pattern, for readers who cannot tell the colours apart. */
const STROKES: Record<BenchLevel, string> = {
  beginner: 'stroke="#777" stroke-dasharray="2 3"',
  amateur: 'stroke="#009e73" stroke-dasharray="9 3 2 3"',
  professional: 'stroke="#0072b2" stroke-dasharray="6 3"',
  master: 'stroke="#d55e00"',
  admiral: 'stroke="#cc79a7" stroke-dasharray="14 3"',
};

/** For each level, the share of games that took each number of shots. */
export function plot(title: string, shotsByLevel: ReadonlyMap<BenchLevel, Tally>): string {
  const tallies = [...shotsByLevel.values()];
  const peak = Math.max(
    ...tallies.flatMap((shots) => range(FEWEST_SHOTS, MOST_SHOTS, 1).map((at) => percent(shots, at))),
  );
  const step = Math.ceil(peak / 6);
  const top = Math.ceil(peak / step) * step;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" font-family="sans-serif" font-size="13">`,
    `<title>${title}</title>`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    text(FRAME.left, 24, "start", title),
    ...axes(top, step),
    ...[...shotsByLevel].flatMap(([level, shots], row) => [curve(level, shots, top), ...legend(level, shots, row)]),
    "</svg>\n",
  ].join("\n");
}

function axes(top: number, step: number): string[] {
  return [
    ...range(0, top, step).flatMap((share) => [
      `<path d="M${FRAME.left} ${yOf(share, top)}H${FRAME.right}" stroke="#ddd"/>`,
      text(FRAME.left - 8, yOf(share, top) + 4, "end", `${share}%`),
    ]),
    ...range(FEWEST_SHOTS, MOST_SHOTS, 10).map((shots) => text(xOf(shots), FRAME.bottom + 18, "middle", `${shots}`)),
    text((FRAME.left + FRAME.right) / 2, HEIGHT - 10, "middle", "shots to sink the fleet"),
  ];
}

function curve(level: BenchLevel, shots: Tally, top: number): string {
  const points = range(FEWEST_SHOTS, MOST_SHOTS, 1).map((at) => `${xOf(at)},${yOf(percent(shots, at), top)}`);
  return `<polyline points="${points.join(" ")}" fill="none" stroke-width="2" ${STROKES[level]}/>`;
}

function legend(level: BenchLevel, shots: Tally, row: number): string[] {
  const y = FRAME.top + 14 + 18 * row;
  return [
    `<path d="M${FRAME.left + 8} ${y}h30" stroke-width="2" ${STROKES[level]}/>`,
    text(FRAME.left + 46, y + 4, "start", `${level} ${meanOf(shots).toFixed(1)}`),
  ];
}

function text(x: number, y: number, anchor: string, words: string): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${words}</text>`;
}

function percent(shots: Tally, at: number): number {
  return (100 * (shots.get(at) ?? 0)) / sizeOf(shots);
}

function xOf(shots: number): number {
  return Math.round(FRAME.left + ((FRAME.right - FRAME.left) * (shots - FEWEST_SHOTS)) / (MOST_SHOTS - FEWEST_SHOTS));
}

function yOf(share: number, top: number): number {
  return Math.round(FRAME.bottom - ((FRAME.bottom - FRAME.top) * share) / top);
}

function range(first: number, last: number, step: number): number[] {
  return Array.from({ length: (last - first) / step + 1 }, (_, at) => first + at * step);
}
