import type { Random } from "../../engine/random.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import type { Bus } from "../../platform/events/bus.ts";
import type { Events } from "../../platform/events/events.ts";
import type { Log } from "../../platform/log.ts";
import type { BotRunner } from "./clocks/bot-runner.ts";
import { createBotTurns } from "./clocks/bot-turns.ts";
import { createSweep } from "./clocks/sweep.ts";
import { createUptime, type DowntimeStep, type Uptime } from "./clocks/uptime.ts";
import type { OnlineMatch } from "./model/online-match.ts";
import { countPlaying } from "./presence/playing.ts";
import { createPresence, type Presence } from "./presence/presence.ts";
import { createUntimedSeats, type UntimedSeats } from "./presence/untimed.ts";
import { createWatchers, type Watchers } from "./presence/watchers.ts";
import type { HistoryReader } from "./store/admiral-history.ts";
import { createCache } from "./store/cache.ts";
import { createFeed, type Feed } from "./store/feed.ts";
import { runningOf } from "./store/running.ts";
import { type ChangeStep, createWritePath, type EndStep, type WritePath } from "./store/write-path.ts";

const SWEEP_MS = 250;
const WATCHERS_MS = 1000;
const CATCH_UP_MS = 5000;

export interface Matches extends WritePath {
  readonly presence: Presence;
  readonly uptime: Uptime;
  readonly watchers: Watchers;
  readonly untimed: UntimedSeats;
  readonly follow: Feed["follow"];
  load(id: string): Promise<OnlineMatch | undefined>;
  /** Makes no query if this process already has that version of the battle, or a later one. */
  loadAtLeast(id: string, version: number): Promise<OnlineMatch | undefined>;
  /** The player's unfinished matches, newest first. */
  runningFor(playerId: string, most: number, opponentId?: string): Promise<OnlineMatch[]>;
  /** How many people are playing or waiting to play now, leaving out one player if given. */
  playing(exceptId?: string): Promise<number>;
  /** Waits for the shots that bots are choosing. */
  settled(): Promise<void>;
  stop(): Promise<void>;
}

interface Parts {
  readonly db: Db;
  readonly bus: Bus;
  readonly events: Events;
  readonly clock: Clock;
  readonly random: Random;
  readonly log: Log;
  readonly endSteps: readonly EndStep[];
  readonly changeSteps: readonly ChangeStep[];
  readonly downtimeSteps: readonly DowntimeStep[];
  readonly botRunner: BotRunner;
  readonly historyOf: HistoryReader;
  readonly health: { refuseIfUnwritable(): void; report(error: unknown): void };
}

/** Wires the feature together and starts its clocks. */
export async function startMatches(parts: Parts): Promise<Matches> {
  const { db, bus, events, clock, random, log, endSteps, changeSteps, botRunner, historyOf, health } = parts;
  const cache = createCache(db, bus, clock);
  const feed = createFeed(db, cache, bus, log);
  const watchers = createWatchers(db, clock, feed.hasFollowers);
  const untimed = createUntimedSeats(watchers, clock);
  const presence = createPresence({ db, bus, clock, untimed, onDue: (dueAt) => sweep.expect(dueAt) });
  const uptime = createUptime(db, clock, health.refuseIfUnwritable, parts.downtimeSteps, (gapMs) =>
    log.info({ gapMs }, "Downtime was given back to the clocks"),
  );
  const writePath = createWritePath({
    db,
    cache,
    clock,
    random,
    log,
    uptime,
    events,
    endSteps,
    changeSteps,
    historyOf,
    announce,
  });
  // A write by the clock or a bot has no request whose error handler would report a failure.
  const play: WritePath["play"] = (id, command) =>
    writePath.play(id, command).catch((err: unknown) => {
      health.report(err);
      throw err;
    });
  const botTurns = createBotTurns({ db, play, botRunner, historyOf, random, log });
  const sweep = createSweep({ db, bus, clock, log, uptime, play, botTurns });

  function announce(online: OnlineMatch): void {
    feed.announce(online);
    sweep.expect(online.deadline);
  }

  async function load(id: string): Promise<OnlineMatch | undefined> {
    await uptime.ensure();
    return cache.load(id);
  }

  await uptime.ensure();
  const stops = [
    clock.every(SWEEP_MS, () => sweep.run(presence.flush)),
    clock.every(WATCHERS_MS, () => {
      untimed.expire();
      return watchers.share();
    }),
    clock.every(CATCH_UP_MS, feed.catchUp),
  ];

  return {
    ...writePath,
    presence,
    uptime,
    watchers,
    untimed,
    settled: botTurns.settled,
    follow: feed.follow,
    load,
    async loadAtLeast(id, version) {
      const cached = cache.peek(id);
      return cached && cached.version >= version ? cached : load(id);
    },
    playing: (exceptId) => countPlaying(db, untimed.present(), clock.now(), exceptId),
    async runningFor(playerId, most, opponentId) {
      await presence.flush();
      const rows = await runningOf(db, playerId, most, opponentId);
      return (await Promise.all(rows.map(({ id }) => load(id)))).filter((online) => online !== undefined);
    },
    async stop() {
      await Promise.all(stops.map((stop) => stop()));
      await botTurns.settled();
      await watchers.withdraw().catch((err: unknown) => log.warn({ err }, "The watchers were not withdrawn"));
      await presence.flush().catch((err: unknown) => log.warn({ err }, "The last presence was not stored"));
    },
  };
}
