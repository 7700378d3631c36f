export { registerMatchesData } from "./account-data.ts";
export { createBotRunner } from "./clocks/bot-runner.ts";
export { ANSWER_MS, longestSilenceMs } from "./clocks/timing.ts";
export type { DowntimeStep } from "./clocks/uptime.ts";
export { eject } from "./ejecting.ts";
export { MATCH_ENDED } from "./events.ts";
export { type Matches, startMatches } from "./matches.ts";
export { waitsFor } from "./model/daily.ts";
export type { OnlineRefusal, SeatCommand } from "./model/decide.ts";
export {
  asOccupant,
  CAPTAIN_IDS,
  type Clocks,
  isPausedTable,
  nextIdFor,
  ONLINE_LEVELS,
  type OnlineMatch,
  playerIdAt,
  programSeats,
  underAlias,
  viewerOf,
  withFlags,
} from "./model/online-match.ts";
export {
  type Identity,
  identityOf,
  type OnlineView,
  onlineViewFor,
  type SeatView,
  versionFor,
} from "./model/online-view.ts";
export type { Opening } from "./model/opening.ts";
export type { PlacingRefusal } from "./model/placing.ts";
export type { RatingNews } from "./model/seat-flags.ts";
export { DAILY_TERMS, isDaily, type Terms, USUAL_TERMS, withoutClocks } from "./model/terms.ts";
export { type Hold, needsPresence, type Presence, type Visit } from "./presence/presence.ts";
export { changeAlias, seatedPlayerColumns } from "./store/aliases.ts";
export { occupantFrom } from "./store/rows.ts";
export { runningOf } from "./store/running.ts";
export { isLive, isReplayable, isRunning, matches, moves, results, seats } from "./store/tables.ts";
export type { Change, ChangeStep, EndStep, Participant, Writer } from "./store/write-path.ts";
