/** How a match came about. It is a label for lists and events: what the match does follows from its terms. */
export type MatchKind = "quick" | "room" | "rematch" | "bot" | "voyage" | "invitation" | "arena" | "knockout";

/** What the server does with a match, apart from the rules of the game. They are stored with it. */
export interface Terms {
  /**
   * When the clocks start. With `when-full`, they start when the second player joins, and the first must stay present
   * until then. With `when-seen`, they start once both have seen the match full, and it expires if they never do.
   * With `when-joined`, they start when the second player joins, wherever the first is.
   */
  readonly starts: "when-full" | "when-seen" | "when-joined";
  /**
   * What happens when a player's time is up. With `one-turn`, that turn alone is played for them. With `none`, a player
   * has no deadline.
   */
  readonly timeout: "auto-play" | "one-turn" | "none";
  /** Whether a player who is away is reported to the other, and in the end loses. */
  readonly presence: boolean;
  readonly rated: boolean;
  readonly talk: boolean;
  /** Set if a tournament runs the match. Whoever does not come forfeits, and there is no cancelling and no rematch. */
  readonly refereed?: true;
}

const BETWEEN_FRIENDS: Terms = { starts: "when-seen", timeout: "auto-play", presence: true, rated: false, talk: true };
const AGAINST_A_BOT: Terms = { ...BETWEEN_FRIENDS, talk: false };
const IN_A_TOURNAMENT: Terms = { ...BETWEEN_FRIENDS, refereed: true };

/** The default terms of each kind. They also apply to a match that was stored without terms. */
export const USUAL_TERMS: Readonly<Record<MatchKind, Terms>> = {
  quick: { ...BETWEEN_FRIENDS, starts: "when-full", rated: true },
  room: BETWEEN_FRIENDS,
  rematch: BETWEEN_FRIENDS,
  invitation: BETWEEN_FRIENDS,
  arena: IN_A_TOURNAMENT,
  knockout: IN_A_TOURNAMENT,
  bot: AGAINST_A_BOT,
  voyage: withoutClocks(AGAINST_A_BOT),
};

export function withoutClocks(terms: Terms): Terms {
  return { ...terms, timeout: "none", presence: false };
}

/** The terms of a match with a day for each turn, whose players need never be there together. */
export const DAILY_TERMS: Terms = { ...BETWEEN_FRIENDS, starts: "when-joined", timeout: "one-turn", presence: false };

export function isDaily({ timeout }: Terms): boolean {
  return timeout === "one-turn";
}
