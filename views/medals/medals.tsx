import type { JSX } from "hono/jsx/jsx-runtime";
import type { MedalId } from "../../src/features/medals/index.ts";
import type { Cosmetic, CosmeticId } from "../../src/features/shop/index.ts";
import type { Messages } from "../messages/messages.ts";
import { EMBLEMS } from "./emblems.ts";

/** A view may not read the shop's catalogue, so the type checker keeps this equal to it. */
const PRIZES: Partial<Record<MedalId, CosmeticId>> = {
  "first-sea": "compass",
  "fifty-wins": "laurel",
  "all-stars": "north-star",
  unscathed: "unsinkable",
  sharpshooter: "eagle-eye",
  voyage: "voyager",
} satisfies { [Prize in Extract<Cosmetic, { medal: MedalId }> as Prize["medal"]]: Prize["id"] };

interface MedalListProps {
  /** Any id that this release does not know is left out. */
  readonly ids: readonly string[];
  /** Which of them have been earned. By default, all have. */
  readonly held?: readonly string[];
  readonly showsPrizes?: boolean;
  readonly t: Messages;
}

/** A list of medals, each with what it is for. */
export function MedalList({ ids, held = ids, showsPrizes, t: { medals, cosmetics } }: MedalListProps): JSX.Element {
  return (
    <ul class="medals">
      {ids
        .filter((id): id is MedalId => id in EMBLEMS)
        .map((id) => {
          const prize = showsPrizes && PRIZES[id];
          return (
            <li data-medal={id} class={held.includes(id) ? undefined : "unearned"}>
              <svg class="medal" viewBox="-3 -3 30 30" aria-hidden="true">
                <path d={EMBLEMS[id]} />
              </svg>
              <p>
                <b>{medals.all[id].name}</b> {medals.all[id].how}{" "}
                {!held.includes(id) && <span class="unseen">{medals.notYet} </span>}
                {prize && <a href={`/shop#item-${prize}`}>{medals.prize(cosmetics[prize])}</a>}
              </p>
            </li>
          );
        })}
    </ul>
  );
}

export function NewMedals({ ids, t }: Pick<MedalListProps, "ids" | "t">): JSX.Element {
  return (
    <section id="new-medals" class="card">
      <header>
        <h2>{t.medals.newMedals(ids.length)}</h2>
        <a href="/medals">{t.medals.title}</a>
      </header>
      <MedalList ids={ids} showsPrizes t={t} />
    </section>
  );
}
