import type { Clock } from "../../../platform/clock.ts";
import { keyOf, type SeatKey } from "./notes.ts";
import type { Watchers } from "./watchers.ts";

/** A page with scripts asks more often than this. A player without them must act within it to stay counted. */
const LASTS_MS = 30_000;
const PREFIX = "seat/";

/**
 * Who is at a match with no clocks. Nothing in such a match depends on presence, so none is stored with it. Its seats
 * are shared between processes together with the counts of watchers.
 */
export interface UntimedSeats {
  visit(seat: SeatKey): void;
  depart(seat: SeatKey): void;
  /** Forgets the seats that have made no request lately. */
  expire(): void;
  present(): SeatKey[];
}

export function createUntimedSeats(watchers: Watchers, clock: Clock): UntimedSeats {
  const here = new Map<string, { until: number; uncount(): void }>();

  function forget(key: string): void {
    here.get(key)?.uncount();
    here.delete(key);
  }

  return {
    visit(seat) {
      const key = keyOf(seat);
      here.set(key, { until: clock.now() + LASTS_MS, uncount: here.get(key)?.uncount ?? watchers.add(PREFIX + key) });
    },
    depart: (seat) => forget(keyOf(seat)),
    expire() {
      for (const [key, { until }] of here) if (until <= clock.now()) forget(key);
    },
    present: () =>
      watchers
        .keys()
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => {
          const [, matchId = "", seat] = key.split("/");
          return { matchId, seat: seat === "0" ? 0 : 1 };
        }),
  };
}
