import { and, lt } from "drizzle-orm";
import type { Seat } from "../../../engine/match/seat.ts";
import type { Clock } from "../../../platform/clock.ts";
import { isAmong } from "../../../platform/db/columns.ts";
import type { Db } from "../../../platform/db/database.ts";
import type { Bus } from "../../../platform/events/bus.ts";
import { createMemo } from "../../../platform/memo.ts";
import { longestSilenceMs, presentUntil, TABLE_PATIENCE_MS } from "../clocks/timing.ts";
import { SEAT_LEFT } from "../events.ts";
import { hasOpenOffer, isOpenTable, mayBeRematched, type OnlineMatch } from "../model/online-match.ts";
import { seats } from "../store/tables.ts";
import { createNotes, keyOf, type SeatKey } from "./notes.ts";

/** A held seat is written this often, which is a little sooner than it is expected. */
const RENEW_MS = TABLE_PATIENCE_MS - 3000;
/** A held seat's requests are written no more often than this, since its stream already shows that it is there. */
const REQUEST_GAP_MS = 8000;

export interface Visit {
  /** A tab in the background is present, but its player has not seen what it shows. */
  readonly hidden?: boolean;
  /** When the page will next ask, if that is later than usual. */
  readonly backInMs?: number;
}

/** One stream's share in keeping a seat present. */
export interface Hold {
  /** Call it with each new version of the match. */
  follow(online: OnlineMatch): void;
  /** `gone` says that the page is known to have gone with its stream. */
  release(gone: boolean): void;
}

export interface Presence {
  /** Notes a request from the seat. */
  visit(online: OnlineMatch, seat: Seat, visit?: Visit): void;
  /** The seat's page has been left. It is not expected back, unless another of its pages holds a stream. */
  depart(online: OnlineMatch, seat: Seat): void;
  /** The same for the table, if any, that the player lately waited at through this process. */
  departFromTable(playerId: string): void;
  /** Whether anyone has lately been at a table through this process. */
  isAnyoneWaiting(): boolean;
  hold(online: OnlineMatch, seat: Seat): Hold;
  /** Writes what has been noted, in one statement. */
  flush(): Promise<void>;
  /** The seats held here that have made no request since then, to any process. */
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
  readonly onDue: (dueAt: number) => void;
}

/** Before the start it matters who has arrived, and after the end who could still accept a rematch. */
export function needsPresence(online: OnlineMatch): boolean {
  if (online.match.result) return mayBeRematched(online);
  return online.terms.presence || online.startedAt === null;
}

export function createPresence({ db, bus, clock, onDue }: Parts): Presence {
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

/** Whether the match may have to change because this seat is there: it is back, it is the last to come, or it offers. */
function isNews(online: OnlineMatch, seat: Seat, arrived: boolean): boolean {
  return (
    online.flags[seat].away || hasOpenOffer(online) || (arrived && online.startedAt === null && !online.match.result)
  );
}
