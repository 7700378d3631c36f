import { CLASSIC_SEA, cellsInFleet } from "../../engine/board/rules.ts";
import { type Move, ownMoves, ownShots, shotsBy, tallyOf } from "../../engine/match/public-state.ts";
import { opponentOf, type Seat } from "../../engine/match/seat.ts";
import { VARIANTS, variantOf } from "../../engine/variants/variants.ts";
import type { OnlineMatch } from "../matches/index.ts";
import type { Progress } from "../voyage/index.ts";
import type { Career } from "./career.ts";

/** One player's side of a match that was played until a fleet sank. */
export interface PlayedSide {
  readonly online: OnlineMatch;
  readonly seat: Seat;
  readonly won: boolean;
  /** Only a win can add to a career, so it is read only after one. */
  readonly career: Career | undefined;
  /** It is read only after a fight of the voyage. */
  readonly voyage: Progress | undefined;
}

/** What each medal asks for, in the order in which they are shown. An id is stored, so it must never change. */
export const CONDITIONS = {
  "first-win": ({ won }) => won,
  "ten-wins": ({ career }) => (career?.wins ?? 0) >= 10,
  "fifty-wins": ({ career }) => (career?.wins ?? 0) >= 50,
  streak: ({ career }) => (career?.streak ?? 0) >= 5,
  friendly: ({ online }) => ["room", "rematch", "invitation"].includes(online.kind),
  stranger: ({ won, online }) => won && online.kind === "quick",
  unscathed: ({ won, online: { match }, seat }) =>
    won && variantOf(match.rules).hasPlacing && tallyOf(match, opponentOf(seat)).sunk === 0,
  comeback: (side) => side.won && worstDeficit(side) >= 3,
  "close-call": ({ won, online: { match }, seat }) =>
    won && tallyOf(match, opponentOf(seat)).hits === cellsInFleet(match.rules) - 1,
  "lucky-start": ({ online, seat }) => (ownMoves(online.match, seat)[0]?.shots[0]?.outcome ?? "miss") !== "miss",
  // A captain's habit gives the fleet away, so the voyage does not count.
  sharpshooter: ({ won, online: { kind, match }, seat }) =>
    won && kind !== "voyage" && match.rules.size === CLASSIC_SEA.size && shotsBy(match, seat).length <= 30,
  "on-a-roll": (side) => longestRun(side) >= 7,
  double: ({ online, seat }) => ownMoves(online.match, seat).some((move) => sinkingsIn(move) >= 2),
  torpedo: ({ online, seat }) =>
    ownMoves(online.match, seat).some((move) => move.weapon === "torpedo" && sinkingsIn(move) > 0),
  "all-rounder": ({ career }) => VARIANTS.every((variant) => career?.variants.includes(variant)),
  master: (side) => hasBeaten(side, "master"),
  admiral: (side) => hasBeaten(side, "admiral"),
  "first-sea": ({ voyage }) => voyage?.islands.slice(0, 4).every(({ stars: [won] }) => won) ?? false,
  voyage: ({ voyage }) => voyage?.islands.every(({ stars: [won] }) => won) ?? false,
  "all-stars": ({ voyage }) => voyage !== undefined && voyage.stars === voyage.mostStars,
} satisfies Record<string, (side: PlayedSide) => boolean>;

export type MedalId = keyof typeof CONDITIONS;

export const MEDAL_IDS = Object.keys(CONDITIONS) as MedalId[];

function sinkingsIn({ shots }: Move): number {
  return shots.filter(({ outcome }) => outcome === "sunk").length;
}

/** The most ships that the player was ever behind by. */
function worstDeficit({ online, seat }: PlayedSide): number {
  let [deficit, worst] = [0, 0];
  for (const move of online.match.moves) {
    deficit += move.seat === seat ? -sinkingsIn(move) : sinkingsIn(move);
    worst = Math.max(worst, deficit);
  }
  return worst;
}

function longestRun({ online, seat }: PlayedSide): number {
  let [run, longest] = [0, 0];
  for (const { outcome } of ownShots(online.match, seat)) {
    run = outcome === "miss" ? 0 : run + 1;
    longest = Math.max(longest, run);
  }
  return longest;
}

function hasBeaten({ won, online, seat }: PlayedSide, bot: "master" | "admiral"): boolean {
  const opponent = online.seatStates[opponentOf(seat)]?.occupant;
  return won && opponent?.kind === "bot" && opponent.level === bot;
}
