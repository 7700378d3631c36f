import type { ShipKind } from "../../../src/engine/rules.ts";
import { board } from "./board.ts";
import { list, plural } from "./formats.ts";

const ship = (kind: ShipKind): string => board.ships[kind].toLowerCase();
const shots = (count: number): string => plural(count, { one: "# shot", other: "# shots" });

export const status = {
  place: "Place your fleet",
  placeDetail: (opponent: string): string => `You face ${opponent}. Press Ready when you like the layout.`,
  opponentReady: (opponent: string): string => `${opponent} is ready. Press Ready when you are.`,
  fleetReady: "Your fleet is ready",
  waitingFor: (opponent: string): string => `${opponent} is still placing.`,
  bothPlacing: "The fleets are being hidden",
  versus: (one: string, other: string): string => `${one} v ${other}`,
  yourTurn: "Your turn",
  theirTurn: (name: string): string => `${name}’s turn`,
  youFirst: "You won the draw and fire first.",
  theyFirst: (name: string): string => `${name} won the draw and fires first.`,
  youMissed: (cell: string): string => `You missed at ${cell}.`,
  youHit: (cell: string): string => `You hit a ship at ${cell}.`,
  youSank: (kind: ShipKind, cell: string): string => `You sank their ${ship(kind)} at ${cell}.`,
  youSankInDuel: (kind: ShipKind, cell: string): string => `You sank the ${ship(kind)} at ${cell}.`,
  youSankJustNow: (kind: ShipKind): string => `You sank their ${ship(kind)}.`,
  theyMissed: (name: string, cell: string): string => `${name} missed at ${cell}.`,
  theyHitYours: (name: string, kind: ShipKind, cell: string): string => `${name} hit your ${ship(kind)} at ${cell}.`,
  theySankYours: (name: string, kind: ShipKind, cell: string): string => `${name} sank your ${ship(kind)} at ${cell}.`,
  theyHit: (name: string, cell: string): string => `${name} hit a ship at ${cell}.`,
  theySank: (name: string, kind: ShipKind, cell: string): string => `${name} sank the ${ship(kind)} at ${cell}.`,
  yourSalvo: (hits: number, count: number): string => `You hit with ${hits} of ${count}.`,
  theirSalvo: (name: string, hits: number, count: number): string => `${name} hit with ${hits} of ${count}.`,
  salvoSank: (kinds: readonly ShipKind[]): string => `Sunk: ${list(kinds.map(ship))}.`,
  yourSalvoTurn: (count: number): string => `Your turn: ${shots(count)}`,
  round: (number: number): string => `Round ${number}.`,
  lastShot: (name: string): string => `You sank the fleet. ${name} has one last shot.`,
  youSankFirst: (count: number): string => `You sank the fleet first, in ${shots(count)}.`,
  theySankFirst: (name: string, count: number): string => `${name} sank the fleet first, in ${shots(count)}.`,
  won: "You won",
  lost: "You lost",
  winner: (name: string): string => `${name} won`,
  youSankAll: (count: number): string => `You sank their whole fleet in ${shots(count)}.`,
  theySankYourFleet: (name: string, count: number): string => `${name} sank your fleet in ${shots(count)}.`,
  theySankAll: (name: string, count: number): string => `${name} sank the other fleet in ${shots(count)}.`,
  youLeft: "You left the match.",
  theyLeft: (name: string): string => `${name} left the match.`,
  youAbsent: "You were away for too long.",
  theyAbsent: (name: string): string => `${name} was away for too long.`,
  noWinner: {
    sunk: { headline: "A draw", detail: "Both sank the fleet in the same round." },
    abandoned: { headline: "Match abandoned", detail: "Both players went away, so nobody won." },
    cancelled: { headline: "Cancelled", detail: "This match was called off before it began." },
    expired: { headline: "Expired", detail: "The other player did not come in time." },
  },
};
