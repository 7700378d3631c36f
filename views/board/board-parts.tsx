import type { JSX } from "hono/jsx/jsx-runtime";
import type { Move } from "../../src/engine/match/public-state.ts";
import { opponentOf } from "../../src/engine/match/seat.ts";
import type { MatchView } from "../../src/engine/match/view.ts";
import { Aimed, canFire, ShotLog, TurnField } from "./battle.tsx";
import type { BoardProps } from "./board-props.ts";
import { Hulls } from "./hulls.tsx";
import { FleetField, LayoutField } from "./placing.tsx";
import { Race } from "./race.tsx";
import { FleetList, SideNote, seaPropsOf, shownSeats } from "./side.tsx";

export type Layout = "waiting" | "placing" | "locked" | "battle" | "watching" | "over";

/** Which arrangement of the page a view needs. While it stays the same, parts can be swapped one by one. */
export function layoutOf({ phase, viewer, ready }: MatchView): Layout {
  if (phase === "waiting" || phase === "over") return phase;
  if (viewer === "spectator") return "watching";
  return phase === "placing" && ready[viewer] ? "locked" : phase;
}

/** Everything but the cells that can change within one layout. Each has an id, and their order is fixed. */
export function boardParts(props: BoardProps): JSX.Element[] {
  const { view } = props;
  const layout = layoutOf(view);
  if (layout === "waiting" || layout === "locked" || layout === "over") return [];
  const sides = shownSeats(view).flatMap((seat) => {
    const side = { ...props, seat };
    const hulls = <Hulls {...seaPropsOf(side)} />;
    return layout === "placing"
      ? [hulls, <FleetField {...side} />, <LayoutField {...side} />]
      : [hulls, <SideNote {...side} />, <FleetList {...side} />];
  });
  const log = sides.length > 0 ? [<ShotLog {...props} />] : [];
  return layout === "placing" ? sides : [...sides, ...turnFields(props), ...variantParts(props), ...log];
}

/** What the last move has changed by a sinking. A ship is drawn going down until the shooter's next move. */
export function sinkingParts(props: BoardProps): JSX.Element[] {
  const { moves } = props.view;
  const move = moves.at(-1);
  if (!move) return [];
  const sinks = (made: Move | undefined): boolean => made?.shots.some(({ outcome }) => outcome === "sunk") ?? false;
  if (!sinks(move) && !sinks(moves.findLast((made) => made !== move && made.seat === move.seat))) return [];
  const side = { ...props, seat: opponentOf(move.seat) };
  const hulls = <Hulls {...seaPropsOf(side)} />;
  return sinks(move) ? [hulls, <SideNote {...side} />, <FleetList {...side} />] : [hulls];
}

/** They depend on the number of moves alone. */
export function turnFields(props: BoardProps): JSX.Element[] {
  return canFire(props) ? [<TurnField {...props} form="shots" />, <TurnField {...props} form="typed" />] : [];
}

/** What a variant adds, which every move changes. */
export function variantParts(props: BoardProps): JSX.Element[] {
  const { view } = props;
  const parts: JSX.Element[] = [];
  if (view.rules.salvo && canFire(props)) parts.push(<Aimed {...props} />);
  if (view.tallies) parts.push(<Race {...props} />);
  return parts;
}
