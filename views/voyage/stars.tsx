import type { JSX } from "hono/jsx/jsx-runtime";
import type { Messages } from "../messages/messages.ts";
import { Icon } from "../ui/icon.tsx";

export function Star({ held }: { held: boolean }): JSX.Element {
  return (
    <span class={held ? "star held" : "star"}>
      <Icon name="star" />
    </span>
  );
}

export function Stars({ stars, t }: { stars: readonly boolean[]; t: Messages }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t.voyage.stars(stars.filter(Boolean).length, stars.length)}>
      {stars.map((held) => (
        <Star held={held} />
      ))}
    </span>
  );
}
