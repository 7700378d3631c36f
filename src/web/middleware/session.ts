import type { MiddlewareHandler } from "hono";
import { z } from "zod";
import type { Account } from "../../features/accounts/player.ts";
import { SESSION_SECONDS, type Sessions } from "../../features/accounts/sessions.ts";
import { isToken, newToken } from "../../platform/tokens.ts";
import { isHtmx } from "../answers.tsx";
import { clearToken, readToken, writeToken } from "../cookies.ts";
import { readForm, textField } from "../forms.ts";
import type { Env, Services, WebContext } from "../services.ts";

const ticketForm = z.object({ ticket: textField });

export function session(sessions: Sessions): MiddlewareHandler<Env> {
  return async (c, next) => {
    c.set("page", { ...c.get("page"), outfit: {} });
    const token = readToken(c, "flotilla");
    const inMatch = c.req.path.startsWith("/m/");
    // A shot should cost one statement, its own.
    const recalled = token && inMatch && isHtmx(c) ? sessions.recall(token) : undefined;
    const resumed = token && !recalled ? await sessions.resume(token) : undefined;
    const player = recalled ?? resumed?.player;
    if (player) usePlayer(c, player);
    if (token && resumed?.renewed) writeToken(c, "flotilla", token, SESSION_SECONDS);
    await next();
    // Any other form may have changed the player's name, cosmetics or sessions.
    if (player && !inMatch && c.req.method === "POST") sessions.forget(player.id);
  };
}

/** The visitor's player. The first action that needs one makes a guest. */
export async function requirePlayer(c: WebContext, { guests, sessions }: Services): Promise<Account> {
  if (c.var.player) return c.var.player;
  const { ticket } = await readForm(c, ticketForm);
  const guest = await guests.create(isToken(ticket) ? ticket : undefined);
  await signIn(c, sessions, guest.id);
  usePlayer(c, guest);
  return guest;
}

export function usePlayer(c: WebContext, player: Account): void {
  c.set("player", player);
  c.set("page", { ...c.get("page"), playerName: player.name, outfit: player.outfit, zone: player.zone ?? "UTC" });
}

/**
 * Signing in always makes a new token, and ends the session that this browser had. An unlinked guest's is spared:
 * if this answer is lost on its way, it is all that they have.
 */
export async function signIn(c: WebContext, sessions: Sessions, playerId: string): Promise<void> {
  const earlier = readToken(c, "flotilla");
  writeToken(c, "flotilla", await sessions.start(playerId), SESSION_SECONDS);
  if (earlier && c.var.player?.email) await sessions.end(earlier);
}

export async function signOut(c: WebContext, sessions: Sessions): Promise<void> {
  const token = readToken(c, "flotilla");
  if (token) await sessions.end(token);
  clearToken(c, "flotilla");
}

/** For a form that may make a guest. */
export function ticketFor(c: WebContext): string | undefined {
  return c.var.player ? undefined : newToken();
}
