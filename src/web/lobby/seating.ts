import { matchPath } from "../../../views/matches/props.ts";
import type { Account } from "../../features/accounts/index.ts";
import type { NeedsCookieWarning } from "../../features/daily-matches/index.ts";
import type { OnlineMatch } from "../../features/matches/index.ts";
import type { WebContext } from "../http/context.ts";
import { goTo } from "../http/responses.tsx";

export interface SeatingParts {
  readonly needsCookieWarning: NeedsCookieWarning;
}

/** Leads a player to a match at which they have just taken a seat. */
export async function goToSeat(
  c: WebContext,
  parts: SeatingParts,
  player: Account,
  online: OnlineMatch,
): Promise<Response> {
  return goTo(c, matchPath(online.id) + ((await parts.needsCookieWarning(player, online)) ? "?warn" : ""));
}
