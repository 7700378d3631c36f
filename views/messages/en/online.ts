import type { Level } from "../../../src/bots/bot.ts";

const bots: Record<Level, string> = {
  beginner: "Beginner bot",
  amateur: "Amateur bot",
  professional: "Professional bot",
  master: "Master bot",
};

export const online = {
  bots,
  deletedPlayer: "Deleted player",
  emptySeat: "Empty seat",
  secondsLeft: "Seconds left",
  clockWaits: (name: string): string => `The clock starts once you and ${name} are both here.`,
  isAway: (name: string): string => `${name} is away.`,
  away: "away",
  auto: "auto-play",
  autoOn: "Auto-play is on",
  takeControl: "Take back control",
  watching: "You are watching",
  reconnecting: "Connection lost. Reconnecting…",
  unreachable: "That didn’t reach the server. Check your connection and try again.",
  leave: "Leave",
  leaveTitle: "Leave this match?",
  leaveDetail: "It counts as a loss, and your opponent wins.",
  stay: "Keep playing",
  series: (own: number, other: number): string => `Series ${own}–${other}`,
  rematchPrompt: "Same rules, new fleets.",
  rematchOffered: (name: string): string => `${name} wants a rematch.`,
  rematchSent: (name: string): string => `Rematch offered. Waiting for ${name}.`,
  rematchOn: "The rematch is on.",
  toRematch: "Go to the rematch",
  closedTitle: "Calm seas",
  closedDetail: "No shot was fired here. Another match is one press away.",
};
