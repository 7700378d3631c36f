import type { MiddlewareHandler } from "hono";
import { z } from "zod";
import type { Account } from "../../features/accounts/index.ts";
import { SESSION_SECONDS, type Sessions } from "../../features/accounts/index.ts";
import { hashOf, isToken, newToken } from "../../platform/tokens.ts";
import type { Env, WebContext } from "../http/context.ts";
import { clearToken, readToken, writeToken } from "../http/cookies.ts";
import { readForm, textField } from "../http/forms.ts";
import { isHtmx, ProblemError } from "../http/responses.tsx";
import type { Services } from "../services.ts";

const ticketForm = z.object({ ticket: textField });

/** Stands in a form in place of a ticket, to say that its page was drawn for a player. */
const SIGNED_IN = "signed-in";

/** These need no account, or are the way back to one. */
const OPEN_TO_ANYONE = /^\/(theme|language|recover|account\/sign-out)/;

export function session(sessions: Sessions): MiddlewareHandler<Env> {
  return async (c, next) => {
    c.set("page", { ...c.get("page"), equippedIds: {} });
    const token = readToken(c, "flotilla");
    const inMatch = c.req.path.startsWith("/m/");
    // A shot should cost one statement, its own.
    const recalled = token && inMatch && isHtmx(c) ? sessions.recall(token) : undefined;
    const resumed = token && !recalled ? await sessions.resume(token) : undefined;
    const player = recalled ?? resumed?.player;
    if (player) usePlayer(c, player);
    else c.set("page", { ...c.var.page, visitor: token ? "signed-out" : "new" });
    if (!player && c.req.method === "POST" && !OPEN_TO_ANYONE.test(c.req.path)) await refuseIfSignedOut(c);
    if (token && resumed?.renewed) writeToken(c, "flotilla", token, SESSION_SECONDS);
    await next();
    // Any other form may have changed the player's name, cosmetics or sessions.
    if (player && !inMatch && c.req.method === "POST") sessions.forget(player.id);
  };
}

/** A form from before the session ended must not go on as a new guest's. One with a ticket was drawn since. */
async function refuseIfSignedOut(c: WebContext): Promise<void> {
  const { ticket } = await readForm(c, ticketForm);
  const wasSignedIn = ticket === SIGNED_IN || (c.var.page.visitor === "signed-out" && !isToken(ticket));
  if (wasSignedIn) throw new ProblemError("signed-out");
}

/** The visitor's player. The first action that needs one makes a guest. */
export async function requirePlayer(c: WebContext, { guests, sessions }: Services): Promise<Account> {
  if (c.var.player) return c.var.player;
  const { ticket } = await readForm(c, ticketForm);
  const guest = await guests.create(isToken(ticket) ? ticket : undefined, c.var.page.t.site.language);
  const token = await signIn(c, sessions, guest.id);
  // A program that posts by itself may read the redirect's address, so only our own forms have the cookie checked.
  if (isToken(ticket)) c.set("newSessionHash", hashOf(token));
  usePlayer(c, guest);
  return guest;
}

export function usePlayer(c: WebContext, player: Account): void {
  c.set("player", player);
  c.set("page", {
    ...c.get("page"),
    visitor: undefined,
    playerName: player.name,
    equippedIds: player.equippedIds,
    zone: player.zone ?? "UTC",
  });
}

/**
 * Signing in always makes a new token, and ends the session that this browser had. An unlinked guest's is spared:
 * if this answer is lost on its way, it is all that they have.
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

/** For a form that may make a guest. */
export function ticketFor(c: WebContext): string {
  return c.var.player ? SIGNED_IN : newToken();
}
