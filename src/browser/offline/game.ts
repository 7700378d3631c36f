import type { Rivals } from "../../../views/offline/props.ts";
import type { Rules } from "../../engine/board/rules.ts";
import type { Fleet } from "../../engine/board/ship.ts";
import type { Attack } from "../../engine/board/weapons.ts";
import { apply, type Command, drawSeat, type Match, type Refusal } from "../../engine/match/match.ts";
import { opponentOf, type Seat } from "../../engine/match/seat.ts";
import { begunMatch } from "../../engine/match/start.ts";
import type { Random } from "../../engine/random.ts";
import { accept, type Result } from "../../engine/result.ts";

/** A game on the device. Against a bot, the person has seat 0 and the game is never covered. */
export interface Game {
  readonly rivals: Rivals;
  readonly match: Match;
  /** Who has the device, or is about to. */
  readonly holder: Seat;
  /** Whether both seas are hidden until the holder presses Continue. */
  readonly covered: boolean;
  /** Whether anyone has taken a hint, which keeps the game off the scoreboard. */
  readonly hinted: boolean;
}

export type Played = Result<Game, Refusal>;

export const BOT_SEAT = 1;

export function newGame(rivals: Rivals, rules: Rules, random: Random, botFleet?: Fleet): Game {
  const match = begunMatch(rules, random, botFleet);
  const holder = "names" in rivals ? (match.turn ?? 0) : 0;
  return coveredUp({ rivals, match, holder, covered: false, hinted: false });
}

/** Hides both seas of a running two-player game, for when the other player might see the screen next. */
export function coveredUp(game: Game): Game {
  return { ...game, covered: "names" in game.rivals && game.match.phase !== "over" };
}

export function play(game: Game, command: Command): Played {
  const next = apply(game.match, command);
  return next.ok ? accept({ ...game, match: next.value }) : next;
}

export function place(game: Game, ships: Fleet): Played {
  return play(game, { type: "place", seat: game.holder, ships });
}

export function ready(game: Game, random: Random): Played {
  const played = play(game, { type: "ready", seat: game.holder, draw: drawSeat(random) });
  return played.ok ? accept(handOver(played.value)) : played;
}

export function fireAsBot(game: Game, attack: Attack, at: number): Played {
  return play(game, { type: "fire", seat: BOT_SEAT, ...attack, turn: game.match.moves.length, at, author: "bot" });
}

/** Covers the seas for whoever acts next. */
export function handOver(game: Game): Game {
  if ("level" in game.rivals) return game;
  return coveredUp({ ...game, holder: game.match.turn ?? opponentOf(game.holder) });
}
