import { and, lt } from "drizzle-orm";
import type { Seat } from "../../../engine/match/seat.ts";
import type { Clock } from "../../../platform/clock.ts";
import { isAmong } from "../../../platform/db/columns.ts";
import type { Db } from "../../../platform/db/database.ts";
import type { Bus } from "../../../platform/events/bus.ts";
import { createMemo } from "../../../platform/memo.ts";
import { longestSilenceMs, presentUntil, TABLE_PATIENCE_MS } from "../clocks/timing.ts";
import { SEAT_LEFT } from "../events.ts";
import { isOpenTable, type OnlineMatch } from "../model/online-match.ts";
import { hasOpenOffer, mayBeRematched } from "../model/rematch.ts";
import { isDaily } from "../model/terms.ts";
import { seats } from "../store/tables.ts";
import { createNotes, keyOf, type SeatKey } from "./notes.ts";
import type { UntimedSeats } from "./untimed.ts";

/** A seat with an open stream is stored as present this often, a little before its last record runs out. */
const RENEW_MS = TABLE_PATIENCE_MS - 3000;
/**
 * Requests from a seat with an open stream are stored at most this often, since the stream shows that it is present.
 */
const REQUEST_GAP_MS = 8000;

export interface Visit {
  /** A tab in the background is present, but its player has not seen what it shows. */
  readonly hidden?: boolean;
  /** When the page will next ask, if that is later than usual. */
  readonly backInMs?: number;
}

/** An open stream, which keeps its seat present until it is released. */
export interface Hold {
  /** Call it with each new version of the match. */
  follow(online: OnlineMatch): void;
  /** Pass `gone` if the stream's closing shows that the player has left the page. */
  release(gone: boolean): void;
}

export interface Presence {
  /** Notes a request from the seat. */
  visit(online: OnlineMatch, seat: Seat, visit?: Visit): void;
  /** Records that the player has left the page. They stay present if another of their pages holds a stream. */
  depart(online: OnlineMatch, seat: Seat): void;
  /** Does the same for the table, if any, at which the player recently waited through this process. */
  departFromTable(playerId: string): void;
  /** Whether anyone has lately been at a table through this process. */
  isAnyoneWaiting(): boolean;
  hold(online: OnlineMatch, seat: Seat): Hold;
  /** Writes what has been noted, in one statement. */
  flush(): Promise<void>;
  /** Returns the seats with a stream in this process that have made no request to any process since that time. */
  silentSince(since: number): Promise<SeatKey[]>;
}

/** A seat that has streams in this process. */
interface HeldSeat {
  online: OnlineMatch;
  readonly seat: Seat;
  streams: number;
  renewAt: number;
  heardAt: number;
  /** The last request that was written. */
  noted: { readonly at: number; readonly arrived: boolean };
}

interface Parts {
  readonly db: Db;
  readonly bus: Bus;
  readonly clock: Clock;
  readonly untimed: UntimedSeats;
  readonly onDue: (dueAt: number) => void;
}

/** Presence also matters before the start, to see who has arrived, and after the end, while a rematch is possible. */
export function needsPresence(online: OnlineMatch): boolean {
  if (online.match.result) return mayBeRematched(online);
  return online.terms.presence || online.startedAt === null;
}

export function createPresence({ db, bus, clock, untimed, onDue }: Parts): Presence {
  const notes = createNotes(db, onDue);
  const held = new Map<string, HeldSeat>();
  const tables = createMemo<OnlineMatch>(clock, TABLE_PATIENCE_MS);
  let lastWaitedAt = -Infinity;

  const heldAt = ({ id }: OnlineMatch, seat: Seat): HeldSeat | undefined => held.get(keyOf({ matchId: id, seat }));

  function note(online: OnlineMatch, seat: Seat, backInMs: number, request?: { arrived: boolean }): void {
    const now = clock.now();
    const arrived = request?.arrived ?? false;
    const lastSeen = { seenAt: now, expectedAt: now + backInMs, arrived };
    const dueAt = isNews(online, seat, arrived) ? now : Math.floor(presentUntil(lastSeen, online.clocks)) + 1;
    notes.add({ matchId: online.id, seat, ...lastSeen, heardAt: request ? now : null, dueAt });
    if (isOpenTable(online)) lastWaitedAt = now;

    const heldSeat = heldAt(online, seat);
    if (!heldSeat) return;
    heldSeat.renewAt = now + Math.min(RENEW_MS, longestSilenceMs(online.clocks) / 3);
    if (request) heldSeat.noted = { at: now, arrived: arrived || heldSeat.noted.arrived };
  }

  function renew({ online, seat }: HeldSeat): void {
    note(online, seat, TABLE_PATIENCE_MS);
  }

  function depart(online: OnlineMatch, seat: Seat): void {
    untimed.depart({ matchId: online.id, seat });
    if (heldAt(online, seat) || !needsPresence(online)) return;
    note(online, seat, 0);
    bus.publish(SEAT_LEFT, { matchId: online.id, seat });
  }

  function flush(): Promise<void> {
    const now = clock.now();
    for (const heldSeat of held.values()) if (heldSeat.renewAt <= now) renew(heldSeat);
    return notes.flush();
  }

  function rememberTable(online: OnlineMatch, seat: Seat): void {
    const occupant = online.seatStates[seat]?.occupant;
    if (occupant?.kind !== "player") return;
    if (isOpenTable(online)) tables.set(occupant.id, online);
    else if (tables.get(occupant.id)?.id === online.id) tables.delete(occupant.id);
  }

  bus.on(SEAT_LEFT, (seat) => {
    const heldSeat = held.get(keyOf(seat));
    if (heldSeat) heldSeat.renewAt = 0;
  });

  return {
    visit(online, seat, { hidden = false, backInMs = 0 } = {}) {
      // A daily match's player is sent a push unless they are looking at it, and a hidden tab is not looked at.
      if (hidden && isDaily(online.terms)) untimed.depart({ matchId: online.id, seat });
      else if (!online.terms.presence && !online.match.result) untimed.visit({ matchId: online.id, seat });
      if (!needsPresence(online)) return;
      rememberTable(online, seat);
      const arrived = online.match.phase !== "waiting" && (!hidden || online.startedAt !== null);
      const heldSeat = heldAt(online, seat);
      if (heldSeat) {
        heldSeat.heardAt = clock.now();
        const isRepeat = clock.now() - heldSeat.noted.at < REQUEST_GAP_MS && (heldSeat.noted.arrived || !arrived);
        if (isRepeat && !isNews(online, seat, arrived)) return;
      }
      note(online, seat, Math.max(backInMs, TABLE_PATIENCE_MS), { arrived });
    },
    depart,
    departFromTable(playerId) {
      const table = tables.get(playerId);
      tables.delete(playerId);
      if (table) depart(table, 0);
    },
    isAnyoneWaiting: () => clock.now() - lastWaitedAt < TABLE_PATIENCE_MS,
    hold(online, seat) {
      const key = keyOf({ matchId: online.id, seat });
      const noted = { at: -Infinity, arrived: false };
      const heldSeat = held.get(key) ?? { online, seat, streams: 0, renewAt: 0, heardAt: clock.now(), noted };
      held.set(key, heldSeat);
      heldSeat.streams++;
      return {
        follow(next) {
          heldSeat.online = next;
          if (next.flags[seat].away) renew(heldSeat);
        },
        release(gone) {
          if (--heldSeat.streams > 0) return;
          held.delete(key);
          if (gone) depart(heldSeat.online, seat);
        },
      };
    },
    flush,
    async silentSince(since) {
      const silentHere = [...held.values()].filter(({ heardAt, online }) => heardAt < since && !online.match.result);
      if (silentHere.length === 0) return [];
      const matchIds = silentHere.map(({ online }) => online.id);
      const silent = await db
        .select({ matchId: seats.matchId, seat: seats.seat })
        .from(seats)
        .where(and(isAmong(seats.matchId, matchIds), lt(seats.heardAt, since)));
      return silent.filter((seat) => (held.get(keyOf(seat))?.heardAt ?? since) < since);
    },
  };
}

/**
 * Whether the seat's presence needs a tick at once: it was marked away, a rematch is offered, or it has just arrived.
 */
function isNews(online: OnlineMatch, seat: Seat, arrived: boolean): boolean {
  return (
    online.flags[seat].away || hasOpenOffer(online) || (arrived && online.startedAt === null && !online.match.result)
  );
}
