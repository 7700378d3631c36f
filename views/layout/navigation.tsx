import type { JSX } from "hono/jsx/jsx-runtime";
import type { Messages } from "../messages/messages.ts";

const PLACES: readonly (readonly [keyof Messages["site"]["places"], string])[] = [
  ["play", "/"],
  ["watch", "/live"],
  ["daily", "/daily"],
  ["ladder", "/leaderboard"],
  ["guide", "/guide"],
  ["shop", "/shop"],
];

export function Navigation({ path, t: { site } }: { path: string; t: Messages }): JSX.Element {
  return (
    <nav aria-label={site.navigation}>
      {PLACES.map(([place, href]) => (
        <a href={href} aria-current={href === path ? "page" : undefined}>
          {site.places[place]}
        </a>
      ))}
    </nav>
  );
}
