import type { JSX } from "hono/jsx/jsx-runtime";
import type { MedalId } from "../../src/features/medals/index.ts";
import type { Messages } from "../messages/messages.ts";
import { EMBLEMS } from "./emblems.ts";

export function Medal({ id }: { id: MedalId }): JSX.Element {
  return (
    <svg class="medal" viewBox="-3 -3 30 30" aria-hidden="true">
      <path d={EMBLEMS[id]} />
    </svg>
  );
}

/** A list of medals, each with what it was for. Any id that this release does not know is left out. */
export function MedalList({ ids, t }: { ids: readonly string[]; t: Messages }): JSX.Element {
  return (
    <ul class="medals">
      {ids
        .filter((id): id is MedalId => id in EMBLEMS)
        .map((id) => (
          <li data-medal={id}>
            <Medal id={id} />
            <p>
              <b>{t.medals.all[id].name}</b> {t.medals.all[id].how}
            </p>
          </li>
        ))}
    </ul>
  );
}

export function NewMedals({ ids, t }: { ids: readonly string[]; t: Messages }): JSX.Element {
  return (
    <section id="new-medals" class="card">
      <header>
        <h2>{t.medals.newMedals(ids.length)}</h2>
        <a href="/medals">{t.medals.title}</a>
      </header>
      <MedalList ids={ids} t={t} />
    </section>
  );
}
