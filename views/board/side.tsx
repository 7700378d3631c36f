import type { Child } from "hono/jsx";
import type { JSX } from "hono/jsx/jsx-runtime";
import { isSunk, lengthsAfloat } from "../../src/engine/board/chart.ts";
import { shipKind } from "../../src/engine/board/rules.ts";
import { opponentOf, type Seat } from "../../src/engine/match/seat.ts";
import type { MatchView } from "../../src/engine/match/view.ts";
import { variantOf } from "../../src/engine/variants/variants.ts";
import { variantViewOf } from "../variants/variant-views.ts";
import type { BoardProps } from "./board-props.ts";
import { Flag } from "./cosmetics.tsx";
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

/** One seat's part of the page: a heading, and under it the sea and whatever goes with it. */
export function Side({ children, ...props }: SideProps & { children: Child }): JSX.Element {
  const name = seaName(props.view, props.seat);
  return (
    <section id={`${name}-side`} class="side" data-sea={name} aria-labelledby={`${name}-title`}>
      <header>
        <h2 id={`${name}-title`}>{variantViewOf(props.view.rules).seaTitle(props, props.seat)}</h2>
        <SideNote {...props} />
      </header>
      {children}
    </section>
  );
}

export function SideNote({ view, names, tags, cosmetics, seat, t }: SideProps): JSX.Element {
  const name = seaName(view, seat);
  const afloat = t.board.afloat(lengthsAfloat(view.rules, view.seas[seat].chart).length);
  // A fleet that nobody placed has no owner to name.
  if (!variantOf(view.rules).hasPlacing) return <p id={`${name}-note`}>{afloat}</p>;
  const { flag, title } = cosmetics?.[seat] ?? {};
  const tag = name === "own" ? undefined : tags?.[seat];
  return (
    <p id={`${name}-note`}>
      {tag && <span class="tag">{tag}</span>}
      <Flag flag={flag} />
      {(name === "enemy" || title) && (
        <span class="owner">
          {name === "enemy" && <bdi>{names[seat]}</bdi>} {title && <small>{title.name}</small>}
        </span>
      )}
      {view.phase !== "placing" && <span>{afloat}</span>}
    </p>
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
            <span class="name">{t.board.ships[kind]}</span>
            <span class="unseen">, {sunk ? t.board.shipSunk : t.board.shipAfloat}</span>
          </li>
        );
      })}
    </ul>
  );
}
