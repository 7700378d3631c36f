import type { OnlineView } from "../../src/features/matches/index.ts";
import type { Messages } from "../messages/messages.ts";

/** A match's clocks as an entry in its list of rules. */
export function clockWords(
  { match: { rules }, terms, clocks }: OnlineView,
  { online: words }: Messages,
): string[] | undefined {
  if (terms.timeout === "none") return undefined;
  const withPlacing = rules.salvo ? words.salvoClocks : words.clocks;
  return [
    rules.duel ? words.shotClock(clocks.shotSeconds) : withPlacing(clocks.placementSeconds, clocks.shotSeconds),
    words.clocksDetail(clocks.absenceSeconds),
  ];
}
