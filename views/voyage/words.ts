import { type CaptainId, isLevel } from "../../src/bots/bot.ts";
import { CAPTAINS } from "../../src/bots/captains/captains.ts";
import type { OnlineView } from "../../src/features/matches/index.ts";
import type { Messages } from "../messages/messages.ts";

export const VOYAGE_PATH = "/voyage";

export function islandPath(captain: CaptainId): string {
  return `${VOYAGE_PATH}?island=${captain}`;
}

/** The captain, if the match is a fight of the voyage. */
export function captainOf({ kind, seats: [, { identity }] }: OnlineView): CaptainId | undefined {
  return kind === "voyage" && identity?.kind === "bot" && !isLevel(identity.level) ? identity.level : undefined;
}

/** What each of an island's three stars asks for. */
export function goalWords(captain: CaptainId, { voyage }: Messages): string[] {
  const [skill, { kind, count }] = CAPTAINS[captain].goals;
  return [voyage.win, voyage.skills[skill], voyage.scores[kind](count)];
}

/** The review takes every fleet to be as likely as any other, so against such a captain it would mark good shots down. */
export function hidesByHabit(online: OnlineView): boolean {
  const captain = captainOf(online);
  return captain !== undefined && CAPTAINS[captain].hides !== undefined;
}
