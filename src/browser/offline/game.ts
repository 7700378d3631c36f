import type { Rivals } from "../../../views/offline/props.ts";
import type { Cell } from "../../engine/cell.ts";
import { apply, type Command, drawSeat, type Match, newMatch, type Refusal } from "../../engine/match.ts";
import type { Random } from "../../engine/random.ts";
import { accept, type Result } from "../../engine/result.ts";
import type { Rules } from "../../engine/rules.ts";
import { opponentOf, type Seat } from "../../engine/seat.ts";
import type { Fleet } from "../../engine/ship.ts";
import { randomFleet } from "../../engine/shuffle.ts";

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
  const waiting = newMatch(rules, [randomFleet(rules, random), botFleet ?? randomFleet(rules, random)]);
  const match: Match = { ...waiting, phase: "placing", ready: [false, "level" in rivals] };
  return coveredUp({ rivals, match, holder: 0, covered: false, hinted: false });
}

/** The game as it is left whenever someone else might be the next to look. */
export function coveredUp(game: Game): Game {
  return { ...game, covered: "names" in game.rivals && game.match.phase !== "over" };
}

function play(game: Game, command: Command): Played {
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

export function fire(game: Game, seat: Seat, cell: Cell, at: number): Played {
  const author = "level" in game.rivals && seat === BOT_SEAT ? "bot" : "player";
  return play(game, { type: "fire", seat, cell, turn: game.match.moves.length, at, author });
}

/** Covers the seas for whoever acts next. */
export function handOver(game: Game): Game {
  if ("level" in game.rivals) return game;
  return coveredUp({ ...game, holder: game.match.turn ?? opponentOf(game.holder) });
}
