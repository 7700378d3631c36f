import { LRUCache } from "lru-cache";
import type { Judgement } from "../../analysis/grade.ts";
import { type Puzzle, puzzleAt, puzzlingShots } from "../../analysis/puzzles.ts";
import type { Cell } from "../../engine/board/cell.ts";
import { viewFor } from "../../engine/match/secrecy.ts";
import type { Clock } from "../../platform/clock.ts";
import { DAY_MS } from "../../platform/time.ts";
import { type Matches, viewerOf } from "../matches/index.ts";
import type { Reviews } from "../reviews/index.ts";

const MOST_PUZZLES = 6;
const MOST_FROM_A_MATCH = 2;
const MOST_MATCHES = 6;
/** Bots' puzzles fill the list up to this many, and change every day. */
const LEAST_PUZZLES = 3;
const BOT_PUZZLES = 3000;
const MOST_CACHED = 50;

/** A puzzle's id is its match's id and the shot's number with a dot between, or the number of a bot's game. */
export interface NamedPuzzle extends Puzzle {
  readonly id: string;
  readonly own: boolean;
}

export interface Puzzles {
  /** The player's own mistakes in these matches, and then some from bots' games if those are few. */
  list(playerId: string | undefined, matchIds: readonly string[]): Promise<NamedPuzzle[]>;
  /** A puzzle from a match is found only for the player who made the mistake. */
  find(playerId: string | undefined, id: string): Promise<NamedPuzzle | undefined>;
  /** Returns undefined if the analysis queue is full. */
  judge(puzzle: NamedPuzzle, cell: Cell): Promise<Judgement | undefined>;
}

export function createPuzzles(matches: Pick<Matches, "load">, reviews: Reviews, clock: Clock): Puzzles {
  // The cache's own `fetch` is not used, because it rejects a call whose key is evicted while it waits.
  const cache = new LRUCache<number, NamedPuzzle>({ max: MOST_CACHED });

  async function fromBots(seed: number): Promise<NamedPuzzle | undefined> {
    const found = cache.get(seed) ?? (await reviews.work("bot-puzzle", String(seed), seed));
    const puzzle = found && { ...found, id: String(seed), own: false };
    cache.set(seed, puzzle);
    return puzzle;
  }

  async function fromMatch(playerId: string | undefined, matchId: string): Promise<NamedPuzzle[]> {
    const online = await matches.load(matchId);
    const seat = online ? viewerOf(online, playerId) : "spectator";
    const review = online?.match.result && (await reviews.kept(matchId));
    if (!online || !review || seat === "spectator") return [];
    const view = viewFor(online.match, seat);
    return puzzlingShots(review, view.rules, seat)
      .slice(0, MOST_FROM_A_MATCH)
      .flatMap((number) => {
        const puzzle = puzzleAt(view, review, number);
        return puzzle ? { ...puzzle, id: `${matchId}.${number}`, own: true } : [];
      });
  }

  return {
    async list(playerId, matchIds) {
      const puzzles: NamedPuzzle[] = [];
      for (const id of matchIds.slice(0, MOST_MATCHES)) {
        if (puzzles.length < MOST_PUZZLES) puzzles.push(...(await fromMatch(playerId, id)));
      }
      const first = Math.floor(clock.now() / DAY_MS) * LEAST_PUZZLES;
      for (let at = puzzles.length; at < LEAST_PUZZLES; at++) {
        const puzzle = await fromBots((first + at) % BOT_PUZZLES);
        if (puzzle) puzzles.push(puzzle);
      }
      return puzzles.slice(0, MOST_PUZZLES);
    },
    async find(playerId, id) {
      if (/^\d{1,4}$/.test(id)) return Number(id) < BOT_PUZZLES ? fromBots(Number(id)) : undefined;
      return (await fromMatch(playerId, id.split(".")[0] ?? "")).find((puzzle) => puzzle.id === id);
    },
    judge: (puzzle, cell) => reviews.work("answer", `${puzzle.id} ${cell}`, { ...puzzle, cell }),
  };
}
