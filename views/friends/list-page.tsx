import type { JSX } from "hono/jsx/jsx-runtime";
import type { Friend, FriendList } from "../../src/features/friends/index.ts";
import { Face } from "../board/face.tsx";
import { Layout } from "../layout/layout.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { Ticket } from "../lobby/forms.tsx";
import { matchPath } from "../matches/props.ts";
import { PushCard } from "../push/card.tsx";
import { cosmeticsOf } from "../shop/cosmetic-urls.ts";
import { literal } from "../ui/literals.ts";
import { Radar } from "../ui/radar.tsx";
import { FriendActions, scoreWords } from "./buttons.tsx";
import { FRIENDS_PATH, friendPath } from "./paths.ts";

interface ListProps {
  readonly page: PageContext;
  readonly list: FriendList;
  /** Pages are numbered from 0. */
  readonly number: number;
  /** Whether this browser gets notifications. It is undefined for a visitor who is no player. */
  readonly subscribed: boolean | undefined;
  readonly ticket: string | undefined;
}

export function FriendsPage(props: ListProps): JSX.Element {
  const { page, list, number, subscribed } = props;
  const { t } = page;
  return (
    <Layout page={page} title={t.site.title(t.friends.title)} scripts={["page.js", "push.js"]} styles="friends.css">
      <main class="listing narrow">
        <header>
          <h1>{t.friends.title}</h1>
        </header>
        {list.seekers.length > 0 && (
          <section class="card">
            <h2>{t.friends.seekers}</h2>
            <Rows id="seekers" friends={list.seekers} page={page} />
          </section>
        )}
        {list.friends.length > 0 ? (
          <div class="card">
            <Rows id="friend-list" friends={list.friends} page={page} />
          </div>
        ) : (
          <NoFriends {...props} />
        )}
        {(number > 0 || list.hasMore) && (
          <nav class="row" aria-label={t.lists.pages}>
            {number > 0 && (
              <a class="button" href={FRIENDS_PATH}>
                {t.friends.back}
              </a>
            )}
            {list.hasMore && (
              <a class="button" rel="next" href={`${FRIENDS_PATH}?page=${number + 1}`}>
                {t.friends.more}
              </a>
            )}
          </nav>
        )}
        {subscribed !== undefined && <PushCard subscribed={subscribed} t={t} />}
      </main>
    </Layout>
  );
}

interface RowsProps {
  readonly id: string;
  readonly friends: readonly Friend[];
  readonly page: PageContext;
}

function Rows({ id, friends, page: { t, cosmeticUrls } }: RowsProps): JSX.Element {
  return (
    <ul id={id} class="friends" data-changing>
      {friends.map((friend) => {
        const { key, name, crest, equippedIds, score, invitation } = friend;
        return (
          <li data-score={score.join("-")}>
            <Face id={crest} flag={cosmeticsOf(equippedIds, cosmeticUrls, t).flag} />
            <p id={`friend-${key}`}>
              <a href={friendPath(key)}>{literal(name)}</a> {scoreWords(friend, t)}
              {invitation && " · "}
              {invitation &&
                (invitation.sent ? (
                  <a href={matchPath(invitation.matchId)}>{t.friends.invited}</a>
                ) : (
                  t.friends.invitesYou
                ))}
            </p>
            <FriendActions friend={friend} describedBy={`friend-${key}`} t={t} />
          </li>
        );
      })}
    </ul>
  );
}

function NoFriends({ page: { t }, ticket }: ListProps): JSX.Element {
  return (
    <section class="card scene">
      <Radar still />
      <div>
        <h2>{t.friends.none}</h2>
        <p>{t.friends.noneDetail}</p>
        <form method="post" action="/rooms">
          <Ticket ticket={ticket} />
          <input type="hidden" name="noTouch" value="on" />
          <input type="hidden" name="clocks" value="daily" />
          <button type="submit" class="button large primary">
            {t.friends.openRoom}
          </button>
        </form>
      </div>
    </section>
  );
}
