import { and, eq, inArray, lte, ne, type SQL, sql } from "drizzle-orm";
import type { Db } from "../../platform/db/database.ts";
import { deleteWhere } from "../../platform/db/sweeping.ts";
import { DAY_MS, timeText } from "../../platform/time.ts";
import { type DataRegistry, type EquippedIds, players, profileKey } from "../accounts/index.ts";
import {
  type Identity,
  identityOf,
  type Matches,
  matches,
  occupantFrom,
  results,
  seatedPlayerColumns,
  seats,
} from "../matches/index.ts";
import { type ItemKind, inboxItems } from "./tables.ts";
import type { InboxWriter } from "./writing.ts";

const MOST_SHOWN = 100;

/** These need no answer, and are removed once they have been opened. */
const NEWS: ItemKind[] = ["result", "declined", "expired", "challenge"];

/** These can be dismissed, and are deleted after a month. */
const DISMISSIBLE: ItemKind[] = [...NEWS, "rematch"];
const KEPT_MS = 30 * DAY_MS;

export interface InboxItem {
  readonly kind: ItemKind;
  readonly subject: string;
  readonly other: Identity;
  readonly otherKey: string | null;
  readonly equippedIds: EquippedIds;
  /** When the turn or the invitation runs out. */
  readonly deadline: number | null;
  /** For a result. It is null if nobody won. */
  readonly won: boolean | null;
}

export interface Inbox {
  countOf(playerId: string): Promise<number>;
  /** What runs out soonest comes first. */
  itemsOf(playerId: string): Promise<InboxItem[]>;
  itemOf(playerId: string, subject: string): Promise<InboxItem | undefined>;
  /** The id of the match that waits most urgently for the player, apart from the one that they are at. */
  nextMatch(playerId: string, exceptId: string): Promise<string | undefined>;
  /** Removes the item, if it needs no answer. */
  see(playerId: string, subject: string): Promise<void>;
  /** With a `kind`, it leaves an item of another kind that has taken the place of the one that was meant. */
  dismiss(playerId: string, subject: string, kind?: string): Promise<void>;
}

interface Parts {
  readonly db: Db;
  readonly accountData: DataRegistry;
  readonly writer: InboxWriter;
  readonly loadMatch: Matches["load"];
}

export function createInbox({ db, accountData, writer, loadMatch }: Parts): Inbox {
  const own = (playerId: string) => eq(inboxItems.playerId, playerId);
  const counting = db
    .select({ count: sql<number>`count(*)::int` })
    .from(inboxItems)
    .where(eq(inboxItems.playerId, sql.placeholder("playerId")))
    .prepare("count_inbox");

  async function read(playerId: string, which?: SQL): Promise<InboxItem[]> {
    const { kind, subject, otherId, at } = inboxItems;
    const rows = await db
      .select({
        kind,
        subject,
        player: seatedPlayerColumns,
        otherKey: sql<string | null>`${profileKey}`,
        deadline: matches.deadline,
        won: results.won,
      })
      .from(inboxItems)
      .leftJoin(players, eq(players.id, otherId))
      .leftJoin(matches, eq(matches.id, subject))
      .leftJoin(seats, and(eq(seats.matchId, subject), eq(seats.playerId, otherId)))
      .leftJoin(results, and(eq(results.matchId, subject), eq(results.playerId, playerId)))
      .where(and(own(playerId), which))
      .orderBy(matches.deadline, sql`${at} desc`, subject)
      .limit(MOST_SHOWN);
    return rows.map(({ player, ...row }) => ({
      ...row,
      other: identityOf(occupantFrom(null, player)),
      equippedIds: player?.equippedIds ?? {},
    }));
  }

  async function remove(playerId: string, subject: string, kinds: ItemKind[]): Promise<void> {
    const [removed] = await db
      .delete(inboxItems)
      .where(and(own(playerId), eq(inboxItems.subject, subject), inArray(inboxItems.kind, kinds)))
      .returning({ kind: inboxItems.kind });
    const online = removed?.kind === "result" && (await loadMatch(subject));
    if (online) await writer.revealOffer(db, playerId, online);
  }

  accountData.register("inbox", {
    tables: [inboxItems],
    async export(from, { id }) {
      const rows = await from.select().from(inboxItems).where(own(id)).orderBy(inboxItems.at);
      return { inbox: rows.map(({ kind, subject, at }) => ({ kind, subject, at: timeText(at) })) };
    },
    // A deleted player's offer can no longer be taken.
    erase: (tx, { id }) => tx.delete(inboxItems).where(and(eq(inboxItems.otherId, id), eq(inboxItems.kind, "rematch"))),
    sweeps: {
      inbox: (from, now) =>
        deleteWhere(from, inboxItems.id, and(inArray(inboxItems.kind, DISMISSIBLE), lte(inboxItems.at, now - KEPT_MS))),
    },
  });

  return {
    countOf: async (playerId) => (await counting.execute({ playerId }))[0]?.count ?? 0,
    itemsOf: (playerId) => read(playerId),
    itemOf: async (playerId, subject) => (await read(playerId, eq(inboxItems.subject, subject)))[0],
    async nextMatch(playerId, exceptId) {
      const [row] = await db
        .select({ id: matches.id })
        .from(inboxItems)
        .innerJoin(matches, eq(matches.id, inboxItems.subject))
        .where(and(own(playerId), eq(inboxItems.kind, "turn"), ne(matches.id, exceptId)))
        .orderBy(matches.deadline)
        .limit(1);
      return row?.id;
    },
    see: (playerId, subject) => remove(playerId, subject, NEWS),
    dismiss: (playerId, subject, kind) =>
      remove(
        playerId,
        subject,
        DISMISSIBLE.filter((each) => !kind || each === kind),
      ),
  };
}
