import { duration, list } from "./formats.ts";

export const rules = {
  open: "Rules",
  title: "Rules of this match",
  close: "Close",
  guide: "How to play (opens a new tab)",
  goal: "Take turns firing at the other sea. Whoever first sinks the whole enemy fleet wins.",
  fleet: (size: number, lengths: readonly number[]): string =>
    `Each sea is ${size} by ${size}, and hides ships of ${list(lengths)} cells, lying across or down.`,
  noTouch: "Ships can’t touch",
  noTouchDetail: "Not even at a corner. When one sinks, the cells around it are marked clear.",
  mayTouch: "Ships may touch",
  mayTouchDetail: "Two hits side by side can belong to different ships.",
  fireAgain: "Fire again after a hit",
  fireAgainDetail: "Only a miss passes the turn.",
  oneShot: "One shot a turn",
  oneShotDetail: "The turn passes whether you hit or miss.",
  clocks: (placing: number, shot: number): string => `${duration(placing)} to place, ${duration(shot)} a shot`,
  clocksDetail: (absence: number): string =>
    `At zero, auto-play takes over until you fire. Leaving, or staying away for ${duration(absence)}, is a loss.`,
  marks: { miss: "Miss", hit: "Hit", sunk: "Sunk", clear: "Clear" },
};
