import type { JSX } from "hono/jsx/jsx-runtime";
import type { Messages } from "../messages/messages.ts";
import { Icon } from "../ui/icon.tsx";

const PLACES: readonly (readonly [keyof Messages["site"]["places"], string])[] = [
  ["play", "/"],
  ["voyage", "/voyage"],
  ["watch", "/live"],
  ["daily", "/daily"],
  ["ladder", "/leaderboard"],
  ["guide", "/guide"],
  ["shop", "/shop"],
];

/** A row of links in the masthead, which on a phone is a bar of tabs. */
export function Navigation({ path, t: { site } }: { path: string; t: Messages }): JSX.Element {
  return (
    <nav aria-label={site.navigation}>
      {PLACES.map(([place, href]) => (
        <a href={href} aria-current={href === path ? "page" : undefined}>
          <Icon name={place} />
          {site.places[place]}
        </a>
      ))}
    </nav>
  );
}
