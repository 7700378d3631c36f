import { byId } from "../dom.ts";

// Leads on from a tournament's match: back to the tournament once it is over, or to the viewer's own next match.

const POLL_MS = 2000;

const [path] = /^\/m\/[\w-]+/.exec(location.pathname) ?? [];

const isOver = (): boolean => byId("status")?.dataset.phase === "over";
// Someone who opens a finished match has come to look at it.
const query = isOver() ? "" : "?follow";

async function ask(): Promise<void> {
  const { seated, anonymous } = byId("match")?.dataset ?? {};
  // While the match runs, only a spectator with an account can be called away to one of their own.
  if (document.hidden || ((seated ?? anonymous) !== undefined && !isOver())) return;
  const response = await fetch(`${path}/onward${query}`, { headers: { "HX-Request": "true" } });
  if (response.status === 200) location.replace(await response.text());
  // The server will never lead this viewer anywhere.
  else if (response.status === 410) clearInterval(timer);
}

const timer = setInterval(() => void ask().catch(() => {}), POLL_MS);
