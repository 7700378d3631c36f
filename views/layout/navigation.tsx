import type { JSX } from "hono/jsx/jsx-runtime";
import { InboxCount } from "../inbox/count.tsx";
import type { Messages } from "../messages/messages.ts";
import { Icon } from "../ui/icon.tsx";
import type { PageContext } from "./page-context.ts";

const PLACES: readonly (readonly [keyof Messages["site"]["places"], string])[] = [
  ["play", "/"],
  ["voyage", "/voyage"],
  ["friends", "/friends"],
  ["watch", "/live"],
  ["ladder", "/leaderboard"],
  ["guide", "/guide"],
  ["shop", "/shop"],
];

/** A row of links in the masthead, which on a phone is a bar of tabs. */
export function Navigation({ path, waiting = 0, t }: Pick<PageContext, "path" | "waiting" | "t">): JSX.Element {
  const { site } = t;
  return (
    <nav aria-label={site.navigation}>
      {PLACES.map(([place, href]) => (
        <a href={href} aria-current={href === path ? "page" : undefined}>
          <Icon name={place} />
          {site.places[place]}
          {place === "play" && <InboxCount count={waiting} t={t} />}
        </a>
      ))}
    </nav>
  );
}
