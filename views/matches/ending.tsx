import type { JSX } from "hono/jsx/jsx-runtime";
import { Figures } from "../board/figures.tsx";
import { QuickMatchForm, SIGNED_IN } from "../lobby/forms.tsx";
import { Radar } from "../ui/radar.tsx";
import { NextMatch } from "./next-match.tsx";
import { boardPropsOf, type OnlineProps } from "./props.ts";
import { Verdict } from "./verdict.tsx";

export function Ending(props: OnlineProps): JSX.Element {
  const wasFought = props.online.match.moves.length > 0;
  return (
    <section id="ending" tabindex={-1}>
      {wasFought && <Verdict {...props} />}
      <NextMatch {...props} />
      {wasFought && (
        <div class="card">
          <Figures {...boardPropsOf(props)} />
        </div>
      )}
    </section>
  );
}

/** A table or a room that closed before both of its players had come. */
export function NeverBegun({ online, t }: OnlineProps): JSX.Element {
  return (
    <section class="card scene">
      <Radar still />
      <div>
        <h2>{t.online.closedTitle}</h2>
        <p>{t.online.closedDetail}</p>
        <div class="row">
          {online.match.viewer !== "spectator" && <QuickMatchForm t={t} ticket={SIGNED_IN} primary />}
          <a class="button large" href="/">
            {t.site.backHome}
          </a>
        </div>
      </div>
    </section>
  );
}
