import { z } from "zod";
import { SIGNED_IN } from "../../../views/lobby/forms.tsx";
import { isToken, newToken } from "../../platform/tokens.ts";
import type { WebContext } from "../http/context.ts";
import { readForm, textField } from "../http/forms.ts";

// A form that may make a guest has a `ticket`. Our own pages prefix it with the kind of visitor they were rendered for.

const ticketForm = z.object({ ticket: textField });

export interface Ticket {
  /** Ensures that a newcomer's double click makes only one guest. */
  readonly token: string | undefined;
  /** Who the form's page was rendered for. It is unset if the form did not come from one of our pages. */
  readonly renderedFor: "player" | "new" | "signed-out" | undefined;
}

export function ticketFor(c: WebContext): string {
  return c.var.player ? SIGNED_IN : `${c.var.page.visitor ?? "new"}.${newToken()}`;
}

export async function readTicket(c: WebContext): Promise<Ticket> {
  const { ticket } = await readForm(c, ticketForm);
  if (ticket === SIGNED_IN) return { token: undefined, renderedFor: "player" };
  const renderedFor = (["new", "signed-out"] as const).find((visitor) => ticket.startsWith(`${visitor}.`));
  const token = renderedFor ? ticket.slice(renderedFor.length + 1) : ticket;
  return { token: isToken(token) ? token : undefined, renderedFor };
}
