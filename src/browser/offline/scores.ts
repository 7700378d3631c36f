import type { Rivals, Score } from "../../../views/offline/props.ts";
import { type Pair, type Seat, withSeat } from "../../engine/match/seat.ts";

function swapped<Value>([one, other]: Pair<Value>): Pair<Value> {
  return [other, one];
}

export function isSameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

/** The score's wins in these rivals' order, if it is theirs. Two people keep one score whoever sits first. */
function winsOf(score: Score, rivals: Rivals): Pair<number> | undefined {
  if ("level" in score || "level" in rivals) {
    return "level" in score && "level" in rivals && score.level === rivals.level ? score.wins : undefined;
  }
  const matches = ([one, other]: Pair<string>): boolean =>
    isSameName(one, rivals.names[0]) && isSameName(other, rivals.names[1]);
  if (matches(score.names)) return score.wins;
  return matches(swapped(score.names)) ? swapped(score.wins) : undefined;
}

export function scoreOf(scores: readonly Score[], rivals: Rivals): Score {
  return { ...rivals, wins: scores.map((score) => winsOf(score, rivals)).find(Boolean) ?? [0, 0] };
}

/** Adds a win, and moves these rivals' score to the front of the list. */
export function withWin(scores: readonly Score[], rivals: Rivals, winner: Seat): Score[] {
  const { wins } = scoreOf(scores, rivals);
  return [
    { ...rivals, wins: withSeat(wins, winner, wins[winner] + 1) },
    ...scores.filter((score) => !winsOf(score, rivals)),
  ];
}
