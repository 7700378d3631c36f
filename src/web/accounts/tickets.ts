import { z } from "zod";
import { SIGNED_IN } from "../../../views/lobby/forms.tsx";
import { isToken, newToken } from "../../platform/tokens.ts";
import type { WebContext } from "../http/context.ts";
import { readForm, textField } from "../http/forms.ts";

// A form that may make a guest has a `ticket`. Our own pages put in front of it whom the page was drawn for.

const ticketForm = z.object({ ticket: textField });

export interface Ticket {
  /** Makes a newcomer's double click one guest. */
  readonly token: string | undefined;
  /** Unset if a program made the form up. */
  readonly drawnFor: "player" | "new" | "signed-out" | undefined;
}

export function ticketFor(c: WebContext): string {
  return c.var.player ? SIGNED_IN : `${c.var.page.visitor ?? "new"}.${newToken()}`;
}

export async function readTicket(c: WebContext): Promise<Ticket> {
  const { ticket } = await readForm(c, ticketForm);
  if (ticket === SIGNED_IN) return { token: undefined, drawnFor: "player" };
  const drawnFor = (["new", "signed-out"] as const).find((visitor) => ticket.startsWith(`${visitor}.`));
  const token = drawnFor ? ticket.slice(drawnFor.length + 1) : ticket;
  return { token: isToken(token) ? token : undefined, drawnFor };
}
