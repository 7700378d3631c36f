import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { isLevel } from "../../src/bots/bot.ts";
import { isSunk, lengthsAfloat } from "../../src/engine/board/chart.ts";
import { shipKind } from "../../src/engine/board/rules.ts";
import { opponentOf, type Seat } from "../../src/engine/match/seat.ts";
import type { MatchView } from "../../src/engine/match/view.ts";
import { variantOf } from "../../src/engine/variants/variants.ts";
import { variantViewOf } from "../variants/variant-views.ts";
import type { BoardProps } from "./board-props.ts";
import { Face } from "./face.tsx";
import { ShipIcon } from "./hulls.tsx";
import type { SeaProps } from "./sea.tsx";

export type SideProps = BoardProps & { readonly seat: Seat };

/** The seats whose seas the viewer is shown, the one that matters most first. */
export function shownSeats({ viewer, phase, tallies }: MatchView): Seat[] {
  if (tallies) return viewer === "spectator" ? [] : [opponentOf(viewer)];
  if (viewer === "spectator") return [0, 1];
  return phase === "placing" ? [viewer] : [opponentOf(viewer), viewer];
}

export function seaPropsOf(side: SideProps): SeaProps {
  return seaPropsFor(side, side.seat);
}

export function seaPropsFor({ view, t, cosmetics }: BoardProps, seat: Seat): SeaProps {
  const skin = {
    fleet: cosmetics?.[seat].fleet,
    sea: view.viewer === "spectator" ? undefined : cosmetics?.[view.viewer].sea,
    effect: cosmetics?.[opponentOf(seat)].effect,
  };
  return { name: seaName(view, seat), sea: view.seas[seat], rules: view.rules, t, skin, use: useOf(view, seat) };
}

export function seaName({ viewer }: MatchView, seat: Seat): "own" | "enemy" | "first" | "second" {
  if (viewer === "spectator") return seat === 0 ? "first" : "second";
  return seat === viewer ? "own" : "enemy";
}

function useOf({ viewer, phase, ready }: MatchView, seat: Seat): SeaProps["use"] {
  if (viewer === seat) return phase === "placing" && !ready[seat] ? "place" : "show";
  return viewer !== "spectator" && phase === "battle" ? "fire" : "show";
}

function isPlacingOwn({ view, seat }: SideProps): boolean {
  return view.phase === "placing" && view.viewer === seat;
}

/** One seat's part of the page: a plate, and the sea with whatever goes with it. */
export function Side({ children, ...props }: SideProps & { children: Child }): JSX.Element {
  const name = seaName(props.view, props.seat);
  return (
    <section id={`${name}-side`} class="side" data-sea={name} aria-labelledby={`${name}-title`}>
      <header class="plate">
        <h2 id={`${name}-title`} class="unseen">
          {variantViewOf(props.view.rules).seaTitle(props, props.seat)}
        </h2>
        <SideNote {...props} />
        {!isPlacingOwn(props) && <FleetList {...props} />}
      </header>
      {children}
    </section>
  );
}

/** Who the sea belongs to, and how many ships they have left. While fleets are placed, it names the opponent too. */
export function SideNote(props: SideProps): JSX.Element {
  const { view, seat, t } = props;
  const afloat = lengthsAfloat(view.rules, view.seas[seat].chart).length;
  const isLast = afloat === 1 && view.phase === "battle";
  const opponent = opponentOf(seat);
  const showsRival = isPlacingOwn(props) && props.names[opponent] !== "";
  return (
    <div id={`${seaName(view, seat)}-note`} class="who">
      <Owner {...props} />
      {variantViewOf(view.rules).plateNote?.(props, seat)}
      {showsRival && (
        <p class="versus">
          <Face id={props.faces?.[opponent]} flag={props.cosmetics?.[opponent].flag} />
          <Name {...props} seat={opponent} />
        </p>
      )}
      {view.phase !== "placing" && (
        <p class={isLast ? "afloat last-ship" : "afloat"}>{isLast ? t.board.lastShip : t.board.afloat(afloat)}</p>
      )}
    </div>
  );
}

function Owner(props: SideProps): JSX.Element {
  const { view, seat, faces, cosmetics } = props;
  // A fleet that nobody placed has no owner. It goes with its hunter, whose face is in the race until the end.
  const isOwned = variantOf(view.rules).hasPlacing;
  const shown = isOwned ? seat : opponentOf(seat);
  return (
    <>
      <span class="ring">
        {view.tallies ? <Face id={undefined} /> : <Face id={faces?.[shown]} flag={cosmetics?.[shown].flag} />}
      </span>
      <p class="owner">{isOwned ? <Name {...props} /> : <b>{variantViewOf(view.rules).seaTitle(props, seat)}</b>}</p>
    </>
  );
}

function Name({ view, names, faces, captainTitles, tags, ratings, cosmetics, seat, t }: SideProps): JSX.Element {
  const tag = seat === view.viewer ? undefined : tags?.[seat];
  const facts = [ratings?.[seat], cosmetics?.[seat].title?.name].filter(Boolean).join(" · ");
  const face = faces?.[seat];
  const botTitle = typeof face === "string" && isLevel(face) ? t.bots.levels[face] : captainTitles?.[seat];
  return (
    <>
      <b>
        <bdi>{botTitle ?? names[seat]}</bdi>
      </b>{" "}
      {botTitle && <span class="tag bot">{t.bots.tag}</span>}
      {tag && <span class="tag">{tag}</span>}
      {facts && <small>{facts}</small>}
    </>
  );
}

export function FleetList({ view, seat, cosmetics, t }: SideProps): JSX.Element {
  const { rules } = view;
  return (
    <ul id={`${seaName(view, seat)}-fleet`} class="fleet">
      {rules.lengths.map((length, index) => {
        const kind = shipKind(rules, index);
        const sunk = isSunk(view.seas[seat].chart, index);
        return (
          <li class={sunk ? "gone" : undefined}>
            <ShipIcon kind={kind} length={length} fleet={cosmetics?.[seat].fleet} />
            <span class="name unseen">{t.board.ships[kind]}</span>
            <span class="unseen">, {sunk ? t.board.shipSunk : t.board.shipAfloat}</span>
          </li>
        );
      })}
    </ul>
  );
}
