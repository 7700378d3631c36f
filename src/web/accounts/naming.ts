import type { Rejected } from "../../../views/board/board-props.ts";
import { explain } from "../../../views/messages/sentences.ts";
import type { Accounts } from "../../features/accounts/index.ts";
import type { Names } from "../../features/names/index.ts";
import type { WebContext } from "../http/context.ts";
import { requirePlayer, usePlayer } from "./session.ts";

// Someone who comes by a friend's link is offered a name first, so that the friend can tell who it is.

export interface NamingParts {
  readonly accounts: Accounts;
  readonly names: Names;
}

export function lacksOwnName(c: WebContext, { names }: NamingParts): boolean {
  const { player } = c.var;
  return names.mayChoose && (!player || names.all().has(player.ownName));
}

/** Saves the name unless the field was left empty, or returns why it cannot be saved. */
export async function takeName(
  c: WebContext,
  { accounts, names }: NamingParts,
  text: string,
): Promise<Rejected | undefined> {
  if (text.trim() === "") return undefined;
  const name = await names.parseFor(c.var.player, text);
  if (!name.ok) return { text, message: explain(c.var.page.t.account.refusals, name.refusal) };
  const player = await requirePlayer(c);
  await accounts.rename(player.id, name.value);
  usePlayer(c, { ...player, name: name.value, ownName: name.value });
  return undefined;
}
