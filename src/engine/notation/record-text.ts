import { cellName } from "../board/cell.ts";
import type { Shot } from "../board/chart.ts";
import { fleetText } from "../board/ship.ts";
import type { MatchResult, Move } from "../match/public-state.ts";
import { type Pair, SEATS } from "../match/seat.ts";
import type { MatchView } from "../match/view.ts";
import { aimText } from "./aims.ts";

const TEXT_FORMAT = 1;

const SIGNS: Readonly<Record<Shot["outcome"], string>> = { miss: "", hit: "x", sunk: "#" };

/** Writes a finished match in the format of docs/record.md. The keywords are never translated. */
export function recordText(view: MatchView, names: Pair<string>, endedAt: number): string {
  const { rules, seas, first, moves, result } = view;
  const lines = [
    `flotilla-record ${TEXT_FORMAT}`,
    `ended ${new Date(endedAt).toISOString().replace(/\.\d+/, "")}`,
    `variant ${rules.variant}`,
    `size ${rules.size}`,
    `ships ${rules.lengths.join(" ")}`,
    `no-touch ${rules.noTouch ? "yes" : "no"}`,
    `fire-again ${rules.fireAgain ? "yes" : "no"}`,
    // Names are quoted, so that none can be mistaken for another line of the record.
    ...SEATS.map((seat) => `player ${seat + 1} ${JSON.stringify(names[seat])}`),
    ...seas.flatMap((sea, seat) => (sea.shown === "chart" ? [] : `fleet ${seat + 1} ${fleetText(sea.fleet)}`)),
    ...(first === null ? [] : [`first ${first + 1}`]),
    ...moveLines(moves, rules.size),
    ...(result ? [resultLine(result)] : []),
  ];
  return `${lines.join("\n")}\n`;
}

const MOVES_TO_A_LINE = 10;

function moveLines(moves: readonly Move[], size: number): string[] {
  const words = moves.map((move) => moveText(move, size));
  const lines: string[] = [];
  while (words.length > 0) lines.push(`moves ${words.splice(0, MOVES_TO_A_LINE).join(" ")}`);
  return lines;
}

function moveText({ seat, shots, weapon, targets = [], reading }: Move, size: number): string {
  const used = weapon ? `${weapon[0]}${aimText(targets, size)}=` : "";
  const landed = shots.map(({ cell, outcome }) => cellName(cell, size) + SIGNS[outcome]);
  return `${seat + 1}:${used}${reading ?? landed.join(",")}`;
}

function resultLine({ winner, reason }: MatchResult): string {
  return `result ${winner === null ? "-" : winner + 1} ${reason}`;
}
