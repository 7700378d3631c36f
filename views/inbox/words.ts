import type { InboxItem } from "../../src/features/inbox/index.ts";
import { friendPath } from "../friends/paths.ts";
import { challengePath } from "../hunts/paths.ts";
import { matchPath, nameOf } from "../matches/props.ts";
import type { Messages } from "../messages/messages.ts";

export function itemWords({ kind, other, won }: InboxItem, t: Messages): string {
  const result = won === null ? "drawn" : won ? "won" : "lost";
  return t.inbox[kind === "result" ? result : kind](nameOf(other, t));
}

/** The page where an item is dealt with. */
export function itemPath({ kind, subject, otherKey }: InboxItem): string {
  if (otherKey && (kind === "invitation" || kind === "declined" || kind === "expired")) return friendPath(otherKey);
  return kind === "challenge" ? challengePath(subject) : matchPath(subject);
}
