import type { MiddlewareHandler } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { z } from "zod";
import type { Account } from "../../features/accounts/player.ts";
import { SESSION_SECONDS, type Sessions } from "../../features/accounts/sessions.ts";
import { isToken, newToken } from "../../platform/tokens.ts";
import { readForm, textField } from "../forms.ts";
import type { Env, Services, WebContext } from "../services.ts";

const ticketForm = z.object({ ticket: textField });

export function session(sessions: Sessions): MiddlewareHandler<Env> {
  return async (c, next) => {
    const token = getCookie(c, cookieName(c));
    const resumed = token ? await sessions.resume(token) : undefined;
    if (token && resumed) {
      c.set("player", resumed.player);
      c.set("page", { ...c.var.page, playerName: resumed.player.name });
      if (resumed.renewed) setSessionCookie(c, token);
    }
    await next();
  };
}

/** The visitor's player. The first action that needs one makes a guest. */
export async function requirePlayer(c: WebContext, { guests, sessions }: Services): Promise<Account> {
  if (c.var.player) return c.var.player;
  const { ticket } = await readForm(c, ticketForm);
  const guest = await guests.create(isToken(ticket) ? ticket : undefined);
  setSessionCookie(c, await sessions.start(guest.id));
  return guest;
}

/** For a form that may make a guest. */
export function ticketFor(c: WebContext): string | undefined {
  return c.var.player ? undefined : newToken();
}

function isSecure(c: WebContext): boolean {
  return c.var.origin.startsWith("https:");
}

function cookieName(c: WebContext): string {
  return isSecure(c) ? "__Host-flotilla" : "flotilla";
}

function setSessionCookie(c: WebContext, token: string): void {
  setCookie(c, cookieName(c), token, {
    httpOnly: true,
    sameSite: "Lax",
    secure: isSecure(c),
    path: "/",
    maxAge: SESSION_SECONDS,
  });
}
