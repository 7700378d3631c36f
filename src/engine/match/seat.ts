export type Seat = 0 | 1;
export type Viewer = Seat | "spectator";

/** One value for each seat. */
export type Pair<Value> = readonly [Value, Value];

export const SEATS: Pair<Seat> = [0, 1];

export function opponentOf(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** The seat from whose side a viewer is shown the match. */
export function sideOf(viewer: Viewer): Seat {
  return viewer === "spectator" ? 0 : viewer;
}

export function pairOf<Value>(valueFor: (seat: Seat) => Value): Pair<Value> {
  return [valueFor(0), valueFor(1)];
}

export function withSeat<Value>(pair: Pair<Value>, seat: Seat, value: Value): Pair<Value> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}
