import { LANGUAGES } from "../../../views/messages/languages.ts";

/** What some reader's page calls a bot, a deleted player or the reader. */
export const RESERVED_NAMES: readonly string[] = LANGUAGES.flatMap(({ board, bots, online }) => [
  board.you,
  online.deletedPlayer,
  ...Object.entries(bots.levels).flatMap(([level, word]) => [word, bots.name(level as keyof typeof bots.levels)]),
]);
