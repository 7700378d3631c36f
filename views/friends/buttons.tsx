import type { JSX } from "hono/jsx/jsx-runtime";
import type { Friend } from "../../src/features/friends/index.ts";
import type { Messages } from "../messages/messages.ts";
import { friendPath } from "./paths.ts";

interface ButtonProps {
  readonly friendKey: string;
  readonly action: "invite" | "accept" | "decline" | "withdraw" | "add" | "remove";
  readonly primary?: boolean;
  /** The id of the words that say who is meant, where a list has the same button many times. */
  readonly describedBy?: string;
  readonly t: Messages;
}

export function FriendButton({ friendKey, action, primary, describedBy, t }: ButtonProps): JSX.Element {
  return (
    <form method="post" action={`${friendPath(friendKey)}/${action}`}>
      <button type="submit" class={primary ? "button primary" : "button"} aria-describedby={describedBy}>
        {t.friends[action]}
      </button>
    </form>
  );
}

/** What the player can do next with a friend. With `primary`, the step that leads to a match is red. */
export function FriendActions({
  friend,
  primary,
  describedBy,
  t,
}: { friend: Friend } & Pick<ButtonProps, "primary" | "describedBy" | "t">): JSX.Element {
  return (
    <div class="row">
      {actionsWith(friend).map((action) => (
        <FriendButton
          friendKey={friend.key}
          action={action}
          primary={primary && (action === "invite" || action === "accept")}
          describedBy={describedBy}
          t={t}
        />
      ))}
    </div>
  );
}

export function actionsWith({ listing, invitation, isSuspended }: Friend): ButtonProps["action"][] {
  if (invitation) return invitation.sent ? ["withdraw"] : ["accept", "decline"];
  if (listing === undefined || listing === "removed") return ["add"];
  return isSuspended ? [] : ["invite"];
}

export function scoreWords({ score }: Friend, { friends }: Messages): string {
  return score[0] + score[1] === 0 ? friends.noMatch : friends.score(...score);
}
