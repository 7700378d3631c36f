import type { MatchResult } from "../../../src/engine/match/public-state.ts";
import { plural } from "./formats.ts";
import { day } from "./time-formats.ts";

/** Each reason has two texts: the first for the winner, and the second for anyone else. */
const reasons: Record<MatchResult["reason"], readonly [string, string]> = {
  sunk: ["You sank their fleet", "They sank your fleet"],
  left: ["They left", "You left"],
  absent: ["They were away too long", "You were away too long"],
  hits: ["Settled by hits", "Settled by hits"],
  ruling: ["Settled by the host", "Settled by the host"],
  abandoned: ["", "Both went away"],
  cancelled: ["", "Called off"],
  expired: ["", "Expired"],
};

export const lists = {
  live: "Live matches",
  battles: (count: number): string => plural(count, { one: "# battle under way.", other: "# battles under way." }),
  closestShown: (count: number): string => plural(count, { other: "These are the # closest." }),
  watchers: (count: number): string => plural(count, { other: "# watching" }),
  sunk: (count: number): string => plural(count, { other: "# sunk" }),
  watch: "Watch this match",
  allLive: "Watch live",
  nothingLive: "No public battle is on just now.",
  calm: "All quiet just now",
  calmDetail: "The next public battle appears here by itself. Or start one.",
  replayOf: (one: string, other: string): string => `Replay ${one} v ${other}`,
  spectators: "Spectators",
  listed: "List in Live matches",
  listedDetail: "Anyone can find it and watch. Otherwise only people with the link can.",
  mine: "My matches",
  allMine: "All my matches",
  noneYet: "No matches yet",
  noneYetDetail: "Every online match that you play is kept here, to replay shot by shot.",
  wins: "Wins",
  losses: "Losses",
  best: "Best game",
  streak: "Win streak",
  number: (count: number): string => plural(count, { other: "#" }),
  shots: (count: number): string => plural(count, { one: "# shot", other: "# shots" }),
  results: { won: "Won", lost: "Lost", none: "No winner" },
  reason: (reason: MatchResult["reason"], won: boolean): string => reasons[reason][won ? 0 : 1],
  duelReasons: {
    won: "You sank the fleet first",
    lost: "They sank the fleet first",
    none: "Both sank it in one round",
  },
  day,
  replay: "Replay",
  pages: "Pages",
  older: "Older matches",
  newest: "Back to the newest",
};
