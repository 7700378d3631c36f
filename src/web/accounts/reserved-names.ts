import { LANGUAGES } from "../../../views/messages/languages.ts";

/** The words for a bot, a deleted player and "you", in every language. */
export const RESERVED_NAMES: readonly string[] = LANGUAGES.flatMap(({ board, bots, online }) => [
  board.you,
  online.deletedPlayer,
  ...Object.entries(bots.levels).flatMap(([level, word]) => [word, bots.name(level as keyof typeof bots.levels)]),
]);
