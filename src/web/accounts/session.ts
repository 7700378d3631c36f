import type { Account, Guests } from "../../features/accounts/index.ts";
import { crestOf, SESSION_SECONDS, type Sessions } from "../../features/accounts/index.ts";
import { hashOf } from "../../platform/tokens.ts";
import type { WebContext } from "../http/context.ts";
import { clearToken, readToken, writeToken } from "../http/cookies.ts";
import { ProblemError } from "../http/responses.tsx";
import { readTicket } from "./tickets.ts";

interface GuestParts {
  readonly guests: Guests;
  readonly sessions: Sessions;
}

/** Uses the player that is cached for the cookie, with no query. Returns whether there was one. */
export function recallSession(c: WebContext, sessions: Sessions): boolean {
  const token = readToken(c, "flotilla");
  const player = token ? sessions.recall(token) : undefined;
  if (player) usePlayer(c, player);
  return player !== undefined;
}

/** Looks the cookie's session up in the database, and renews the cookie when that is due. */
export async function resumeSession(c: WebContext, sessions: Sessions): Promise<void> {
  const page = c.get("page");
  page.equippedIds = {};
  const token = readToken(c, "flotilla");
  const resumed = token ? await sessions.resume(token) : undefined;
  if (resumed) usePlayer(c, resumed.player);
  else page.visitor = token ? "signed-out" : "new";
  if (token && resumed?.renewed) writeToken(c, "flotilla", token, SESSION_SECONDS);
}

/** Refuses a form from before the session ended, or it would act as a new guest. A signed-out page's form passes. */
export async function refuseIfSignedOut(c: WebContext): Promise<void> {
  const { renderedFor } = await readTicket(c);
  const wasSignedIn = renderedFor === "player" || (c.var.page.visitor === "signed-out" && renderedFor !== "signed-out");
  if (wasSignedIn) throw new ProblemError("signed-out");
}

/** The visitor's player. The first action that needs one makes a guest, so the route's guard must be `guestForm`. */
export async function requirePlayer(c: WebContext): Promise<Account> {
  const { player, makeGuest } = c.var;
  if (!makeGuest) throw new Error("Only a route behind the guestForm guard may require a player");
  return player ?? makeGuest();
}

/** The stored id of the session that the request came with. */
export function sessionIdOf(c: WebContext): string | undefined {
  const token = c.var.player && readToken(c, "flotilla");
  return token && hashOf(token);
}

export function allowNewGuest(c: WebContext, parts: GuestParts): void {
  c.set("makeGuest", () => signInAsNewGuest(c, parts));
}

async function signInAsNewGuest(c: WebContext, { guests, sessions }: GuestParts): Promise<Account> {
  const ticket = await readTicket(c);
  const guest = await guests.create(ticket.token, c.var.page.t.site.language);
  const token = await signIn(c, sessions, guest.id);
  // A program that posts by itself may read the redirect's address, so only our own forms have the cookie checked.
  if (ticket.renderedFor) c.set("newSessionHash", hashOf(token));
  usePlayer(c, guest);
  return guest;
}

export function usePlayer(c: WebContext, player: Account): void {
  c.set("player", player);
  const page = c.get("page");
  page.visitor = undefined;
  page.playerName = player.ownName;
  page.crest = () => crestOf(player.id);
  page.equippedIds = player.equippedIds;
  page.zone = player.zone ?? "UTC";
}

/**
 * Signing in always makes a new token, and ends the session that this browser had. An unlinked guest's session is kept,
 * since it is their only way back in if this response is lost.
 */
export async function signIn(c: WebContext, sessions: Sessions, playerId: string): Promise<string> {
  const earlier = readToken(c, "flotilla");
  const token = await sessions.start(playerId);
  writeToken(c, "flotilla", token, SESSION_SECONDS);
  if (earlier && c.var.player?.email) await sessions.end(earlier);
  return token;
}

export async function signOut(c: WebContext, sessions: Sessions): Promise<void> {
  const token = readToken(c, "flotilla");
  if (token) await sessions.end(token);
  clearToken(c, "flotilla");
}
