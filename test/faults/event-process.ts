import { sql } from "drizzle-orm";
import { classicRules, ONLINE_SWITCHES } from "../../src/engine/board/rules.ts";
import { MATCH_ENDED, startMatches } from "../../src/features/matches/index.ts";
import { systemClock } from "../../src/platform/clock.ts";
import { readSettings } from "../../src/platform/config/settings.ts";
import { openDatabase } from "../../src/platform/db/database.ts";
import { createBus } from "../../src/platform/events/bus.ts";
import { startEvents } from "../../src/platform/events/events.ts";
import { createLog } from "../../src/platform/log.ts";
import { newToken } from "../../src/platform/tokens.ts";

// A process for events.test.ts to kill. It ends some matches, and handles the events of those that any process ended.
// Its handler is not idempotent, so a second effect would show as a second row.

const [migrations, toEnd] = [process.argv[2], Number(process.argv[3])];
const settings = readSettings(process.env);
const log = createLog(process.stderr);
const clock = systemClock(log);
const database = await openDatabase(settings, migrations);
const { db } = database;
const events = startEvents(db, clock, log);
// Handling waits for a backlog, so that more matches end than events are begun, however slow the machine is.
const BACKLOG = 10;
let release = () => {};
const hasBacklog = toEnd > 0 && new Promise<void>((resolve) => (release = resolve));
events.on(MATCH_ENDED, {
  name: "tally",
  async handle(tx, { matchId }) {
    await hasBacklog;
    await tx.execute(sql`insert into tallied values (${matchId})`);
    console.log("handling");
    // Holds the transaction open, so that most kills fall between the effect and its commit.
    await tx.execute(sql`select pg_sleep(0.01)`);
  },
});
const health = { refuseIfUnwritable() {}, report() {} };
const bus = await createBus(database, log);
const noSteps = { endSteps: [], changeSteps: [], downtimeSteps: [] };
const matches = await startMatches({ db, bus, events, clock, log, health, random: Math.random, ...noSteps });

const host = { kind: "player", id: "host", name: "Host", equippedIds: {} } as const;
for (let ended = 0; ended < toEnd; ended++) {
  const id = newToken();
  await matches.open({ id, kind: "room", rules: classicRules(ONLINE_SWITCHES), clocks: settings.clocks, host });
  await matches.play(id, { type: "cancel", playerId: host.id });
  if (ended === BACKLOG) release();
}
