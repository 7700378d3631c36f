import type { JSX } from "hono/jsx/jsx-runtime";
import { chargesOf } from "../../src/engine/match/charges.ts";
import { pairOf, type Seat } from "../../src/engine/match/seat.ts";
import { changedParts, type Part } from "../ui/parts.ts";
import { variantViewOf } from "../variants/variant-views.ts";
import { canFire, TurnField } from "./battle.tsx";
import type { BoardProps } from "./board-props.ts";
import { Hulls, isSinking } from "./hulls.tsx";
import { FleetField, LayoutField } from "./placing.tsx";
import { Readings } from "./readings.tsx";
import { latestSinking, Ribbon } from "./ribbon.tsx";
import { changedCells, SeaCell, shownFleet } from "./sea.tsx";
import { ShotLog } from "./shot-log.tsx";
import { FleetList, SideNote, seaPropsFor, shownSeats } from "./side.tsx";

type BoardPart = Part<BoardProps>;

/** The cells and parts that differ between two boards of one layout. */
export function boardChanges(before: BoardProps, after: BoardProps): JSX.Element[] {
  const { view } = after;
  const changes: JSX.Element[] = [];
  for (const seat of shownSeats(view)) {
    const cells = changedCells(before.view.seas[seat], view.seas[seat], view.rules.size);
    if (cells.length === 0) continue;
    const sea = seaPropsFor(after, seat);
    for (const cell of cells) changes.push(SeaCell({ of: sea, cell }));
  }
  return changes.concat(changedParts(partsOf(after), before, after));
}

/** Everything but the cells that can change while the layout stays the same. */
function partsOf(board: BoardProps): BoardPart[] {
  const { view } = board;
  const { viewer } = view;
  if (view.phase === "placing" && viewer !== "spectator")
    return view.ready[viewer] ? [NOTES[viewer]] : PLACING_PARTS[viewer];
  const seats = shownSeats(view);
  const parts: BoardPart[] = [];
  for (const seat of seats) parts.push(...SIDE_PARTS[seat]);
  const { controls, panels } = variantViewOf(view.rules);
  if (canFire(board)) parts.push(...TURN_FIELDS, ...controls);
  parts.push(...panels(view));
  if (seats.length > 0) parts.push(LOG);
  parts.push(RIBBON);
  return parts;
}

const movesMade = ({ view }: BoardProps): number => view.moves.length;

function hulls(seat: Seat): BoardPart {
  return {
    render: (board) => <Hulls {...seaPropsFor(board, seat)} />,
    inputs: ({ view: { seas, rules }, cosmetics }) => {
      const sea = seas[seat];
      const sinking = sea.chart.sunk.map(({ ship }) => isSinking(sea, ship, rules.size));
      return [shownFleet(sea), sinking, cosmetics?.[seat].fleet?.id];
    },
  };
}

const NOTES = pairOf(
  (seat): BoardPart => ({
    render: (board) => <SideNote {...board} seat={seat} />,
    inputs: ({ view, names, tags, faces, cosmetics }) => {
      if (view.phase === "placing") return [names, tags, faces, cosmetics];
      const { flag, title } = cosmetics?.[seat] ?? {};
      const { length: sunk } = view.seas[seat].chart.sunk;
      return [view.phase, sunk, chargesOf(view, seat), names[seat], tags?.[seat], flag?.id, title?.id];
    },
  }),
);

const PLACING_PARTS = pairOf((seat): BoardPart[] => {
  const inputs = ({ view }: BoardProps): unknown => shownFleet(view.seas[seat]);
  return [
    hulls(seat),
    NOTES[seat],
    { render: (board) => <FleetField {...board} seat={seat} />, inputs },
    { render: (board) => <LayoutField {...board} seat={seat} />, inputs },
  ];
});

const SIDE_PARTS = pairOf((seat): BoardPart[] => [
  hulls(seat),
  NOTES[seat],
  {
    render: (board) => <Readings {...seaPropsFor(board, seat)} />,
    inputs: ({ view }) => view.seas[seat].chart.readings,
  },
  {
    render: (board) => <FleetList {...board} seat={seat} />,
    inputs: ({ view, cosmetics }) => [view.seas[seat].chart.sunk.length, cosmetics?.[seat].fleet?.id],
  },
]);

const TURN_FIELDS: BoardPart[] = [
  { render: ({ view, t }) => TurnField({ view, t, form: "shots" }), inputs: movesMade },
  { render: ({ view, t }) => TurnField({ view, t, form: "typed" }), inputs: movesMade },
];

const LOG: BoardPart = { render: ShotLog, inputs: ({ view, names }) => [view.moves.length, names] };

const RIBBON: BoardPart = { render: Ribbon, inputs: ({ view }) => latestSinking(view)?.move };
