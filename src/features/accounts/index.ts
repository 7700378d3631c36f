export { registerAccountsData } from "./account-data.ts";
export { type Accounts, botsOf, createAccounts, deletePlayer, isLockedOut, lockPlayer } from "./accounts.ts";
export { parseAddress } from "./address.ts";
export { CODE_MINUTES, type CodeRefusal, type CodeRequest, type Codes, createCodes } from "./codes.ts";
export { crestOf, crestOfProfile, keyOf } from "./crest.ts";
export type { DataPart, DataRegistry } from "./data-registry.ts";
export { isUnseen } from "./empty-guests.ts";
export { PLAYER_CHANGED } from "./events.ts";
export { createGuests, type Guests } from "./guests.ts";
export type { GivenNames } from "./names.ts";
export type { Account, CosmeticKind, EquippedIds, Player } from "./player.ts";
export { createSessions, SESSION_SECONDS, type Sessions } from "./sessions.ts";
export {
  accountColumns,
  hasProfileKey,
  isSuspendedAt,
  playerColumn,
  playerColumns,
  players,
  profileKey,
  publicName,
  sessions,
} from "./tables.ts";
