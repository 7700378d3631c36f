import { and, eq, exists, isNotNull, isNull } from "drizzle-orm";
import { cellName } from "../../engine/board/cell.ts";
import { replayHunt } from "../../engine/match/hunt.ts";
import type { Db } from "../../platform/db/database.ts";
import { comesAfter, inPages, PAGE_ROWS } from "../../platform/db/paging.ts";
import { deleteWhere, type Sweep } from "../../platform/db/sweeping.ts";
import { timeText } from "../../platform/time.ts";
import { type DataRegistry, isUnseen, players } from "../accounts/index.ts";
import { isDraftOf } from "./challenges.ts";
import { isDay } from "./days.ts";
import { hiddenFrom } from "./fleets.ts";
import { hiddenFleets, hunts } from "./tables.ts";

export function registerHuntsData(accountData: DataRegistry): void {
  accountData.register("hunts", {
    tables: [hunts, hiddenFleets],
    export: async (db, { id }) => ({ hunts: playedBy(db, id), challenges: hiddenBy(db, id) }),
    tally: async (db, { id }) => ({
      hunts: await db.$count(hunts, eq(hunts.playerId, id)),
      challenges: await db.$count(hiddenFleets, and(eq(hiddenFleets.senderId, id), isNotNull(hiddenFleets.hiddenAt))),
    }),
    // A challenge that was sent stays for those who have its link.
    erase: (tx, { id }) => tx.delete(hiddenFleets).where(isDraftOf(id)),
    sweeps: { drafts: sweepDrafts },
  });
}

/** Deletes the unsent challenges of players who have been away for a month, or an empty guest would stay for ever. */
const sweepDrafts: Sweep = (db, now) => {
  const away = db
    .select()
    .from(players)
    .where(and(eq(players.id, hiddenFleets.senderId), isUnseen(db, now)));
  return deleteWhere(db, hiddenFleets.id, and(isNull(hiddenFleets.hiddenAt), exists(away)));
};

type HiddenRow = typeof hiddenFleets.$inferSelect;

/** A hunt's fleet is left out until that hunt is over. */
async function* playedBy(db: Db, playerId: string): AsyncIterable<object> {
  const rows = inPages<{ hunt: typeof hunts.$inferSelect; hidden: HiddenRow }>((last) =>
    db
      .select({ hunt: hunts, hidden: hiddenFleets })
      .from(hunts)
      .innerJoin(hiddenFleets, eq(hiddenFleets.id, hunts.fleetId))
      .where(
        and(
          eq(hunts.playerId, playerId),
          last && comesAfter([hunts.startedAt, last.hunt.startedAt], [hunts.fleetId, last.hunt.fleetId]),
        ),
      )
      .orderBy(hunts.startedAt, hunts.fleetId)
      .limit(PAGE_ROWS),
  );
  for await (const { hunt, hidden } of rows) {
    const { cells, counts, over, startedAt, zone, aim, luck } = hunt;
    const { id, rules, fleet } = hiddenFrom(hidden);
    yield {
      [isDay(id) ? "day" : "challenge"]: id,
      startedAt: timeText(startedAt),
      timeZone: zone,
      rules,
      counts,
      over,
      aim,
      luck,
      fleet: over ? hidden.fleet : null,
      shots: replayHunt(rules, fleet, cells).shots.map(({ cell, outcome }) => ({
        cell: cellName(cell, rules.size),
        outcome,
      })),
    };
  }
}

/** The challenges that were sent, oldest first, and then the one being laid out. */
async function* hiddenBy(db: Db, playerId: string): AsyncIterable<object> {
  const written = ({ id, rules, fleet, hiddenAt }: HiddenRow): object => ({
    id,
    sentAt: hiddenAt && timeText(hiddenAt),
    rules,
    fleet,
  });
  const sent = inPages<HiddenRow>((last) =>
    db
      .select()
      .from(hiddenFleets)
      .where(
        and(
          eq(hiddenFleets.senderId, playerId),
          isNotNull(hiddenFleets.hiddenAt),
          last && comesAfter([hiddenFleets.hiddenAt, last.hiddenAt], [hiddenFleets.id, last.id]),
        ),
      )
      .orderBy(hiddenFleets.hiddenAt, hiddenFleets.id)
      .limit(PAGE_ROWS),
  );
  for await (const row of sent) yield written(row);
  yield* (await db.select().from(hiddenFleets).where(isDraftOf(playerId))).map(written);
}
