import type { JSX } from "hono/jsx/jsx-runtime";
import { ONLINE_SWITCHES } from "../../src/engine/board/rules.ts";
import type { Friend, Rivalry } from "../../src/features/friends/index.ts";
import type { PaceChoice } from "../../src/features/lobby/index.ts";
import type { OnlineView } from "../../src/features/matches/index.ts";
import { Face } from "../board/face.tsx";
import { rulesWords } from "../board/rules-words.ts";
import { RulesFields } from "../board/switches.tsx";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { OwnList } from "../lists/own.tsx";
import type { OwnMatches } from "../lists/props.ts";
import { PaceFields } from "../lobby/forms.tsx";
import { clockWords } from "../matches/clock-words.ts";
import type { Messages } from "../messages/messages.ts";
import { profilePath } from "../ratings/paths.ts";
import { cosmeticsOf } from "../shop/cosmetic-urls.ts";
import { ConfirmDialog } from "../ui/dialog.tsx";
import { literal } from "../ui/literals.ts";
import { actionsWith, FriendActions, FriendButton, scoreWords } from "./buttons.tsx";
import { friendPath } from "./paths.ts";

/** A lead in aim that is smaller than this counts as even. */
const AIM_LEAD = 0.01;

export interface PairProps {
  readonly page: PageContext;
  readonly friend: Friend;
  readonly rivalry: Rivalry;
  readonly matches: OwnMatches;
  /** The match of the open invitation between the two. */
  readonly invitation: OnlineView | undefined;
  readonly paces: readonly PaceChoice[];
  readonly asksToRemove: boolean;
  /** Why the last press was refused. */
  readonly refusal: string | undefined;
}

export function PairPage(props: PairProps): JSX.Element {
  const { page, friend, matches, asksToRemove } = props;
  const { t, cosmeticUrls } = page;
  const path = friendPath(friend.key);
  const name = literal(friend.name);
  return (
    <Layout page={page} title={t.site.title(name)} styles="friends.css">
      <main class="listing narrow">
        <Scoreboard {...props} />
        <NextStep {...props} />
        {matches.running.length + matches.past.length > 0 && (
          <section class="card">
            <h2>{t.friends.matches}</h2>
            <OwnList {...matches} t={t} cosmeticUrls={cosmeticUrls} />
            {matches.older !== undefined && <a href={`${path}?before=${matches.older}`}>{t.lists.older}</a>}
          </section>
        )}
        <div class="row">
          <a class="button" href={profilePath(friend.key)}>
            {t.friends.profile}
          </a>
          {friend.listing !== "removed" && !asksToRemove && (
            <FriendButton friendKey={friend.key} action="remove" t={t} />
          )}
        </div>
        {asksToRemove && (
          <ConfirmDialog
            name="remove"
            title={t.friends.removeTitle(name)}
            detail={t.friends.removeDetail}
            no={t.friends.keep}
            yes={t.friends.remove}
            form={{ method: "post", action: `${path}/remove` }}
            page={path}
            open
          />
        )}
      </main>
    </Layout>
  );
}

function Scoreboard({ page, friend, rivalry }: PairProps): JSX.Element {
  const { t, cosmeticUrls, equippedIds = {} } = page;
  return (
    <section class="scoreboard-of-two night" data-score={friend.score.join("-")}>
      <Face id={page.crest?.()} flag={cosmeticsOf(equippedIds, cosmeticUrls, t).flag} />
      <strong aria-hidden="true">{friend.score.join("–")}</strong>
      <Face id={friend.crest} flag={cosmeticsOf(friend.equippedIds, cosmeticUrls, t).flag} />
      <h1>{t.home.versus(literal(friend.name))}</h1>
      <p>
        <b>{scoreWords(friend, t)}</b> {rivalryWords(rivalry, literal(friend.name), t).join(" ")}
      </p>
    </section>
  );
}

function rivalryWords({ streak, aims }: Rivalry, name: string, { friends }: Messages): string[] {
  const words = streak === 0 ? [] : [streak > 0 ? friends.yourStreak(streak) : friends.theirStreak(name, -streak)];
  if (!aims) return words;
  const [own, theirs] = aims;
  if (Math.abs(own - theirs) < AIM_LEAD) return [...words, friends.evenAim(own)];
  return [...words, own > theirs ? friends.youAimBetter(own, theirs) : friends.theyAimBetter(name, theirs, own)];
}

function NextStep({ page: { t }, friend, invitation, paces, refusal }: PairProps): JSX.Element {
  const terms = invitation && [...rulesWords(invitation.match.rules, t), clockWords(invitation, t)?.[0]].join(" · ");
  return (
    <section class="card next-step">
      {refusal && <p role="alert">{refusal}</p>}
      {friend.listing === "removed" && <p>{t.friends.removed}</p>}
      {friend.invitation && (
        <p>
          <b>{friend.invitation.sent ? t.friends.invited : t.friends.invitesYou}</b> {terms}
        </p>
      )}
      <FriendActions friend={friend} primary t={t} />
      {actionsWith(friend).includes("invite") && (
        <details class="options">
          <summary>{t.friends.otherRules}</summary>
          <form method="post" action={`${friendPath(friend.key)}/invite`} class="choice-sets">
            <RulesFields choice={{ ...ONLINE_SWITCHES, variant: "classic" }} t={t} />
            <PaceFields paces={paces} chosen="daily" t={t} />
            <button type="submit" class="button">
              {t.friends.sendInvitation}
            </button>
          </form>
        </details>
      )}
    </section>
  );
}
