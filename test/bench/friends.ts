import { sql } from "drizzle-orm";
import { dailySeats } from "../../src/features/daily-matches/tables.ts";
import { createFriends } from "../../src/features/friends/friends.ts";
import { lastRules } from "../../src/features/friends/rivalry.ts";
import { createInbox } from "../../src/features/inbox/inbox.ts";
import { createHistory } from "../../src/features/lists/history.ts";
import { closestBattles } from "../../src/features/lists/live.ts";
import { createUptime } from "../../src/features/matches/clocks/uptime.ts";
import { DAILY_TERMS } from "../../src/features/matches/model/terms.ts";
import { countPlaying } from "../../src/features/matches/presence/playing.ts";
import { runningOf } from "../../src/features/matches/store/running.ts";
import { claim, earliestDue } from "../../src/features/push/queue.ts";
import { startAims } from "../../src/features/reviews/index.ts";
import type { Db } from "../../src/platform/db/database.ts";
import { TestClock } from "../support/clock.ts";
import { storeFinished } from "./load/finished.ts";
import { timeQueries } from "./queries.ts";

// Times the queries of friends, the inbox and pushes, beside many daily matches that wait for a move.

const RESTING = 50_000;
const FINISHED = 50_000;
const FRIENDS = 500;
const OWN_RESTING = 50;
const OWN_FINISHED = 5000;

async function fill(db: Db): Promise<void> {
  await storeFinished(db, { count: RESTING + FINISHED, shots: 0 }, true);
  const own = sql`(select id, row_number() over (order by id) as n from matches
    order by id offset ${RESTING - OWN_RESTING} limit ${OWN_RESTING + OWN_FINISHED}) own`;
  const statements = [
    sql`insert into players (id, name, created_at) select 'friend-' || n, 'Friend ' || n, now()
      from generate_series(0, ${FRIENDS}::int) n`,
    sql`update seats set player_id = 'friend-' || seat * (1 + n % ${FRIENDS}::int) from ${own} where match_id = id`,
    sql`update matches set phase = 'battle', reason = null, winner = null, ended_at = null,
      terms = ${JSON.stringify(DAILY_TERMS)}::text::jsonb, deadline = now() + (3 + random() * 21) * interval '1 hour'
      where id in (select id from matches order by id limit ${RESTING})`,
    sql`create temporary view pairs as select id, phase, deadline, ended_at, a.seat, a.player_id, b.player_id as other_id
      from matches join seats a on a.match_id = id join seats b on b.match_id = id and b.seat <> a.seat`,
    sql`insert into results (player_id, opponent_id, match_id, seat, won, reason, shots, hits)
      select player_id, other_id, id, seat, (ascii(right(id, 1)) + seat) % 2 = 0, 'sunk', 45, 17
      from pairs where phase = 'over' order by ended_at`,
    sql`insert into friendships (player_id, friend_id, listing, met_at)
      select player_id, other_id, 'listed', now() - random() * interval '1 year' from pairs on conflict do nothing`,
    sql`insert into daily_seats (player_id, match_id) select player_id, id from pairs where phase = 'battle'`,
    sql`insert into invitations (match_id, from_id, to_id, sent_at)
      select id, player_id, other_id, now() from pairs where phase = 'battle' and seat = 0`,
    sql`insert into inbox (player_id, subject, kind, other_id, at)
      select player_id, id, 'turn', other_id, now() from pairs where phase = 'battle' and seat = 0`,
    sql`insert into sessions (id, player_id, expires_at) select id, id, now() from players`,
    sql`insert into push_subscriptions select id, id, id, '', '', 'en', now() from players`,
    sql`insert into pushes select player_id, id, true, 0, deadline - interval '2 hours'
      from pairs where phase = 'battle' and seat = 0`,
  ];
  await db.transaction(async (tx) => {
    for (const statement of statements) await tx.execute(statement);
  });
  await db.execute(sql`vacuum analyze`);
}

async function timeDowntime(db: Db, clock: TestClock): Promise<void> {
  const uptime = createUptime(
    db,
    clock,
    () => {},
    [],
    () => {},
  );
  await uptime.ensure();
  clock.skip(60);
  const from = performance.now();
  await uptime.ensure();
  console.log(`giving them all a minute of downtime back: ${Math.round(performance.now() - from)} ms`);
  await db.execute(sql`vacuum analyze`);
}

console.log(`${RESTING} daily matches at rest, and a player with ${FRIENDS} friends and ${OWN_FINISHED} past matches`);
await timeQueries(fill, async (db) => {
  const clock = new TestClock();
  const inbox = createInbox({ db, accountData: { register() {} } });
  // These matches have no moves to review, so only the queries are timed.
  const aims = startAims({ db, clock, matches: { load: async () => undefined } });
  const friends = createFriends({ db, aims, clock });
  const history = createHistory(db);
  await timeDowntime(db, clock);
  const [player, friend] = ["friend-0", "friend-1"];
  const [{ key }] = (await friends.listOf(player, 0)).friends;
  return {
    "the count of the inbox": () => inbox.countOf(player),
    "the inbox": () => inbox.itemsOf(player),
    "the next match": () => inbox.nextMatch(player, ""),
    "friends, first page": () => friends.listOf(player, 0),
    "friends, last page": () => friends.listOf(player, 16),
    "one friend": () => friends.find(player, key),
    "a pair's streak and aims": () => friends.rivalry(player, friend),
    "a pair's running matches": () => runningOf(db, player, 10, friend),
    "a pair's past matches": () => history.page(player, 10, undefined, friend),
    "a pair's last rules": () => lastRules(db, player, friend),
    "the limit on daily matches": async () => db.$count(dailySeats, sql`player_id = ${player}`),
    "pushes that are due": async () => [await earliestDue(db), await claim(db, clock.now(), clock.now(), 20)],
    "my running matches": () => runningOf(db, player, 50),
    "the closest battles": () => closestBattles(db),
    "the number playing": () => countPlaying(db, [], clock.now()),
  };
});
