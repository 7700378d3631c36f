import { keyOf } from "../../src/features/accounts/crest.ts";
import type { Visitor } from "./visitor.ts";

export const ADMIN_TOKEN = "a secret of the operator";

export async function operator(site: { visitor(): Visitor }) {
  const visitor = site.visitor();
  await visitor.open("/admin");
  await visitor.press("Sign in", { token: ADMIN_TOKEN });
  return visitor;
}

export const profileOf = ({ id }: { id: string }) => `/players/${keyOf(id)}`;

/** Opens the operator's page of a player, and presses one of its actions. */
export async function act(admin: Visitor, player: { id: string }, label: string, fields = {}) {
  await admin.open(`/admin${profileOf(player)}`);
  return admin.press(label, { reason: "Not fair play", ...fields });
}
