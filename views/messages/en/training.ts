import type { HidingTrait, SearchingTrait } from "../../../src/analysis/habits.ts";
import { percent, plural } from "./formats.ts";

const hiding: Record<HidingTrait, string> = {
  reuses: "You come back to the same fleets. Turning or mirroring them does not hide that.",
  coast: "You like to hide along the coast.",
  middle: "You keep your ships off the coast.",
  north: "You hide in the top half of the sea.",
  south: "You hide in the bottom half of the sea.",
  west: "You hide in the left half of the sea.",
  east: "You hide in the right half of the sea.",
  across: "You lay nearly every ship across.",
  down: "You lay nearly every ship down.",
  close: "You keep your ships close together.",
  none: "No habit stands out. Keep it that way.",
  unknown: "It is too early to tell. She still goes mostly by what others do.",
};

const searching: Record<SearchingTrait, string> = {
  repeats: "You open with much the same cells each time, so she hides elsewhere.",
  coast: "You look along the coast first.",
  middle: "You look in the middle first, and leave the coast for last.",
  north: "You look in the top half first.",
  south: "You look in the bottom half first.",
  west: "You look in the left half first.",
  east: "You look in the right half first.",
  none: "Your first shots could be anywhere.",
  unknown: "It is too early to tell. Play a few more matches.",
};

export const training = {
  title: "Training",
  lead: (count: number): string =>
    `What the Admiral has learned from ${plural(count, { one: "your last match", other: "your last # matches" })}. Only you can see it.`,
  stranger: "The Admiral knows nothing of you",
  strangerDetail: "Finish a match online, and what she learns from it will show here, to you alone.",
  hidingTitle: "Where you hide",
  searchingTitle: "Where you search",
  hiding,
  searching,
  mapKey: "The larger and brighter a square, the more she expects you there.",
  aimTitle: "Your aim",
  aimNow: (aim: number): string => `In your latest match it was ${percent(aim)}.`,
  aimGraph: (first: number, last: number): string => `Match by match, from ${percent(first)} to ${percent(last)}`,
  noAim: "It shows once you have fired in a match.",
  forget: "Forget me",
  forgetTitle: "Should the Admiral forget you?",
  notNow: "Not now",
  forgetDetail: "The Admiral will ignore every match up to now, and this page starts afresh. No match is deleted.",
  forgotten: "The Admiral has forgotten you.",
  puzzles: "Puzzles",
  puzzlesLead: "Each is a chart as it stood before a poor shot. Find a better one.",
  own: "From your match",
  fromBots: "From a bot’s game",
  puzzle: (number: number): string => `Puzzle ${number}`,
  ask: "Where would you fire?",
  askDetail: "You have one shot. Pick the cell where a hit is likeliest.",
  youChose: (cell: string): string => `You chose ${cell}`,
  youPlayed: (cell: string): string => `In the match you fired at ${cell}.`,
  botPlayed: (cell: string): string => `The bot fired at ${cell}.`,
  notOpen: "Pick a cell that has not been fired at.",
  why: {
    line: (cell: string): string => `${cell} goes on from a line of hits.`,
    beside: (cell: string): string => `${cell} is beside a hit, on the side with the most room for that ship.`,
    room: (cell: string): string => `The ships that are left can lie across ${cell} in the most ways.`,
  },
  nextPuzzle: "Next puzzle",
  back: "Back to training",
};
