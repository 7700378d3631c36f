import type { Rules } from "../../src/engine/board/rules.ts";
import type { Clocks, OnlineView } from "../../src/features/matches/index.ts";
import type { Messages } from "../messages/messages.ts";
import { onlineWordsOf } from "../variants/online-words.ts";

/** A match's clocks as an entry in its list of rules. */
export function clockWords({ match, terms, clocks }: OnlineView, t: Messages): string[] | undefined {
  if (terms.timeout === "none") return undefined;
  if (terms.timeout === "one-turn") return [t.dailyMatches.pace, t.dailyMatches.clocksDetail];
  return timedClockWords(match.rules, clocks, t);
}

/** The entry for clocks that count seconds. */
export function timedClockWords(rules: Rules, clocks: Clocks, t: Messages): string[] {
  return [
    onlineWordsOf(rules).clocks(t, clocks.placementSeconds, clocks.shotSeconds),
    t.online.clocksDetail(clocks.absenceSeconds),
  ];
}
