import type { JSX } from "hono/jsx/jsx-runtime";
import type { InboxItem } from "../../src/features/inbox/index.ts";
import { Face } from "../board/face.tsx";
import { FriendButton } from "../friends/buttons.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { faceOf } from "../matches/props.ts";
import { cosmeticsOf } from "../shop/cosmetic-urls.ts";
import { Icon } from "../ui/icon.tsx";
import { itemPath, itemWords } from "./words.ts";

const MOST_AT_HOME = 3;

export interface InboxProps {
  readonly page: PageContext;
  readonly items: readonly InboxItem[];
  readonly now: number;
  /** The home page has only the first few, and nothing at all when there are none. */
  readonly place: "home" | "inbox";
}

export function InboxList(props: InboxProps): JSX.Element {
  const { page, items, place } = props;
  const { inbox } = page.t;
  const shown = place === "home" ? items.slice(0, MOST_AT_HOME) : items;
  return (
    <section
      id="inbox"
      class="running"
      aria-label={inbox.title}
      data-place={place}
      hidden={place === "home" && items.length === 0}
    >
      <ul>
        {shown.map((item) => (
          <Item {...props} item={item} />
        ))}
      </ul>
      {shown.length < items.length && <a href="/inbox">{inbox.more(items.length - shown.length)}</a>}
      {place === "inbox" && items.length === 0 && <p>{inbox.empty}</p>}
    </section>
  );
}

function Item({ item, now, place, page: { t, cosmeticUrls } }: InboxProps & { item: InboxItem }): JSX.Element {
  const { kind, subject, other, otherKey, equippedIds, deadline } = item;
  const isRunning = deadline !== null;
  const id = `${kind}-${subject}`;
  return (
    <li class={isRunning ? "card yours" : "card"} data-item={kind}>
      <Face id={faceOf(other)} flag={cosmeticsOf(equippedIds, cosmeticUrls, t).flag} />
      <p id={id}>
        <a href={itemPath(item)}>{itemWords(item, t)}</a>{" "}
        {isRunning && t.inbox.left(Math.max(0, deadline - now) / 1000)}
      </p>
      <div class="row">
        {kind === "invitation" && otherKey ? (
          <>
            <FriendButton friendKey={otherKey} action="accept" describedBy={id} t={t} />
            <FriendButton friendKey={otherKey} action="decline" describedBy={id} t={t} />
          </>
        ) : isRunning ? (
          <a class="button" href={itemPath(item)} aria-describedby={id}>
            {t.inbox.play}
          </a>
        ) : (
          <form method="post" action="/inbox/open">
            <input type="hidden" name="to" value={itemPath(item)} />
            <button type="submit" name="subject" value={subject} class="button" aria-describedby={id}>
              {t.inbox.open}
            </button>
          </form>
        )}
        {!isRunning && (
          <form method="post" action="/inbox/dismiss">
            <input type="hidden" name="place" value={place} />
            <input type="hidden" name="kind" value={kind} />
            <button
              type="submit"
              name="subject"
              value={subject}
              class="round"
              aria-label={t.inbox.dismiss}
              aria-describedby={id}
            >
              <Icon name="close" />
            </button>
          </form>
        )}
      </div>
    </li>
  );
}
