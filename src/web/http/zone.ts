import { z } from "zod";
import type { Accounts } from "../../features/accounts/index.ts";
import { knownZone } from "../../platform/calendar.ts";
import { usePlayer } from "../accounts/session.ts";
import type { WebContext } from "./context.ts";
import { readForm, textField } from "./forms.ts";

const zoneForm = z.object({ zone: textField });

/** The time zone that the request names, or else the last one known of its player. */
export async function zoneOf(c: WebContext): Promise<string | null> {
  const sent = c.req.method === "POST" ? (await readForm(c, zoneForm)).zone : c.req.query("zone");
  const known = c.var.player?.zone ?? null;
  return !sent || sent === known ? known : (knownZone(sent) ?? known);
}

/** Stores the time zone that a form names, if the visitor has a player. */
export async function keepZone(c: WebContext, accounts: Accounts): Promise<void> {
  const { player } = c.var;
  const zone = await zoneOf(c);
  if (!player || zone === null || zone === player.zone) return;
  await accounts.setZone(player.id, zone);
  usePlayer(c, { ...player, zone });
}
