import type { JSX } from "hono/jsx/jsx-runtime";
import type { Progress } from "../../src/features/voyage/index.ts";
import { Face } from "../board/face.tsx";
import type { Messages } from "../messages/messages.ts";
import { SailForm } from "./sail-form.tsx";
import { VOYAGE_PATH } from "./words.ts";

interface TileProps {
  readonly progress: Progress;
  readonly ticket: string | undefined;
  readonly t: Messages;
}

/** The next captain, on the home page. */
export function VoyageTile({ progress: { next, stars, mostStars }, ticket, t }: TileProps): JSX.Element {
  return (
    <section class="card voyage-tile">
      <Face id={next} />
      <div>
        <h2>
          {t.captains[next].title} <span class="tag bot">{t.bots.tag}</span>
        </h2>
        <a href={VOYAGE_PATH}>{t.voyage.tile(t.voyage.stars(stars, mostStars))}</a>
        <progress max={mostStars} value={stars} aria-hidden="true" />
      </div>
      <SailForm captain={next} label={t.voyage.sail} classes="button" ticket={ticket} />
    </section>
  );
}
