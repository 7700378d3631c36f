import type { Tally, Tenths } from "./tally.ts";

const SIDE = 260;
const TOP = 40;
const PANEL = 340;

/** Plots the forecast chances against how often they came true, with the allowed band around the diagonal. */
export function plot({ shots, winning, games }: Tally): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${2 * PANEL} 350" role="img" font-family="sans-serif" font-size="13">`,
    `<title>Chances given and how often they came true, in ${games} games</title>`,
    `<rect width="${2 * PANEL}" height="350" fill="#fff"/>`,
    ...panel(60, "Shots that hit", "chance of a hit", shots, 0.02),
    ...panel(60 + PANEL, "Games won", "chance of winning", winning, 0.05),
    "</svg>\n",
  ].join("\n");
}

function panel(left: number, title: string, axis: string, tenths: Tenths, band: number): string[] {
  const x = (share: number): string => (left + SIDE * share).toFixed(1);
  const y = (share: number): string => (TOP + SIDE * (1 - share)).toFixed(1);
  const corners = [0, 0, 0, band, 1 - band, 1, 1, 1, 1, 1 - band, band, 0];
  return [
    `<text x="${left}" y="24">${title}, with a band of ${band * 100} points</text>`,
    ...[0, 0.25, 0.5, 0.75, 1].flatMap((share) => [
      `<path d="M${x(0)} ${y(share)}H${x(1)}M${x(share)} ${y(0)}V${y(1)}" stroke="#ddd"/>`,
      `<text x="${left - 8}" y="${y(share - 0.015)}" text-anchor="end">${share * 100}%</text>`,
      `<text x="${x(share)}" y="${TOP + SIDE + 18}" text-anchor="middle">${share * 100}%</text>`,
    ]),
    `<polygon points="${corners.map((share, at) => (at % 2 ? y(share) : x(share))).join(" ")}" fill="#0072b233"/>`,
    ...tenths
      .filter(([count]) => count > 0)
      .map(
        ([count, given, happened]) =>
          `<circle cx="${x(given / count)}" cy="${y(happened / count)}" r="3.5" fill="#d55e00"/>`,
      ),
    `<text x="${x(0.5)}" y="340" text-anchor="middle">${axis} given</text>`,
  ];
}
