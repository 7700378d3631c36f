import type { JSX } from "hono/jsx/jsx-runtime";
import { opponentOf, sideOf } from "../../src/engine/match/seat.ts";
import { Face } from "../board/face.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { runningState, runningTitle } from "../lists/own.tsx";
import type { RunningMatch } from "../lists/props.ts";
import { boardPropsOf, matchPath } from "../matches/props.ts";

interface RunningProps {
  readonly running: readonly RunningMatch[];
  readonly page: PageContext;
}

/** The matches that wait for the player. */
export function Running({ running, page: { t, cosmeticUrls } }: RunningProps): JSX.Element {
  return (
    <section id="running" class="running" data-changing>
      <h2 class="unseen">{t.home.running}</h2>
      <ul>
        {running.map(({ online, paused }) => {
          const { view, faces, cosmetics } = boardPropsOf({ online, t, cosmeticUrls });
          const opponent = opponentOf(sideOf(view.viewer));
          return (
            <li class={view.turn === view.viewer ? "card yours" : "card"}>
              <Face id={faces?.[opponent]} flag={cosmetics?.[opponent].flag} />
              <p>
                <b>{runningTitle(online, t)}</b> {runningState({ online, paused, t, cosmeticUrls })}
              </p>
              <a class="button" href={matchPath(online.id)}>
                {t.home.resume}
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
