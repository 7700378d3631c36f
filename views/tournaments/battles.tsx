import type { JSX } from "hono/jsx/jsx-runtime";
import { cellsInFleet } from "../../src/engine/board/rules.ts";
import { tallyOf } from "../../src/engine/match/public-state.ts";
import { SEATS, type Seat } from "../../src/engine/match/seat.ts";
import type { OnlineView } from "../../src/features/matches/index.ts";
import { SeaPicture } from "../board/sea-picture.tsx";
import { FleetList } from "../board/side.tsx";
import type { PageContext } from "../layout/page-context.ts";
import { boardPropsOf, nameOf } from "../matches/props.ts";
import { Radar } from "../ui/radar.tsx";
import { ContenderFace } from "./contender.tsx";

interface BattleProps {
  readonly page: PageContext;
  readonly online: OnlineView;
}

/** The closest battle in full, and the hits of the next few. They are all a spectator's views, and have no odds. */
export function Battles({
  page,
  battles: [closest, ...others],
}: {
  page: PageContext;
  battles: readonly OnlineView[];
}): JSX.Element {
  return (
    <section id="battles" data-live>
      {closest ? (
        <div class="closest">
          {SEATS.map((seat) => (
            <ScreenSide page={page} online={closest} seat={seat} />
          ))}
        </div>
      ) : (
        <div class="quiet">
          <Radar still />
          <p>{page.t.tournaments.quiet}</p>
        </div>
      )}
      <ul class="others">
        {others.map((online) => (
          <li>
            <span>{nameOf(online.seats[0].identity, page.t)}</span>
            <b>{SEATS.map((seat) => hitsBy(online, seat)).join(" – ")}</b>
            <span>{nameOf(online.seats[1].identity, page.t)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function hitsBy({ match }: OnlineView, seat: Seat): number {
  return (match.tallies?.[seat] ?? tallyOf(match, seat)).hits;
}

/** A running duel shows no sea, only how many hits each side has. */
function ScreenSide({ page, online, seat }: BattleProps & { seat: Seat }): JSX.Element {
  const { t, cosmeticUrls } = page;
  const { rules, seas, tallies, turn } = online.match;
  const name = nameOf(online.seats[seat].identity, t);
  return (
    <div>
      <h2 class={turn === seat ? "to-act" : undefined}>
        <span class="ring">
          <ContenderFace of={online.seats[seat]} page={page} />
        </span>
        <span>{name}</span>
      </h2>
      {tallies ? (
        <label class="race">
          <strong>{hitsBy(online, seat)}</strong> {t.board.hits}
          <progress max={cellsInFleet(rules)} value={hitsBy(online, seat)} />
        </label>
      ) : (
        <>
          <SeaPicture name={`sea-${seat}`} sea={seas[seat]} rules={rules} label={t.tournaments.seaOf(name)} />
          <FleetList {...boardPropsOf({ online, t, cosmeticUrls })} cosmetics={undefined} seat={seat} />
        </>
      )}
    </div>
  );
}
