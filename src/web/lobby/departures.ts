import type { Sessions } from "../../features/accounts/index.ts";
import type { Presence } from "../../features/matches/index.ts";
import type { WebContext } from "../http/context.ts";
import { readToken } from "../http/cookies.ts";
import { isNavigation } from "../http/responses.tsx";

/**
 * With scripts off, a waiting table's page cannot say that it is being left. Loading any page counts as leaving it,
 * and the table's own page, which reloads every few seconds, counts as coming back.
 */
export function noteDeparture(c: WebContext, presence: Presence, sessions: Sessions): void {
  // A static page looks up no session, so use the one that the table's page has just cached.
  const player = c.get("player") ?? sessions.recall(readToken(c, "flotilla") ?? "");
  if (player && c.req.method === "GET" && isNavigation(c)) presence.departFromTable(player.id);
}
