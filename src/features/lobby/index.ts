export { type BotChoice, type BotMatches, createBotMatches, runningAgainst } from "./bot-matches.ts";
export { createLobbyLock, type WithLobbyLock } from "./lobby-lock.ts";
export { PACES, type Pace, type PaceChoice, paceChoices, timingFor } from "./pace.ts";
export { type QuickMatch, startQuickMatch } from "./quick-match.ts";
export { type CodeRefusal, newRoomCode, parseRoomCode } from "./room-code.ts";
export { createRooms, type Rooms } from "./rooms.ts";
