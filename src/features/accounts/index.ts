export { type Accounts, createAccounts } from "./accounts.ts";
export { parseAddress } from "./address.ts";
export { type NameRefusal, parseName } from "./chosen-name.ts";
export { CODE_MINUTES, type CodeRefusal, type CodeRequest, type Codes, createCodes } from "./codes.ts";
export { createGuests, type Guests } from "./guests.ts";
export type { GivenNames } from "./names.ts";
export type { Account, CosmeticKind, EquippedIds, Player } from "./player.ts";
export { createSessions, SESSION_SECONDS, type Sessions } from "./sessions.ts";
export { mailedCodes, playerColumns, players, profileKey, sessions } from "./tables.ts";
