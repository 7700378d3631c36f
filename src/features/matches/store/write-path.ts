import type { Random } from "../../../engine/random.ts";
import type { Clock } from "../../../platform/clock.ts";
import type { Db } from "../../../platform/db/database.ts";
import { isMissingReference } from "../../../platform/db/missing-reference.ts";
import type { Events } from "../../../platform/events/events.ts";
import type { Log } from "../../../platform/log.ts";
import type { Uptime } from "../clocks/uptime.ts";
import { MATCH_ENDED } from "../events.ts";
import { decide, type OnlineCommand, type OnlineRefusal } from "../model/decide.ts";
import { reopening } from "../model/no-show.ts";
import type { OnlineMatch } from "../model/online-match.ts";
import { type Opening, opened } from "../model/opening.ts";
import { agreedRematch } from "../model/rematch.ts";
import type { Moment } from "../model/steps.ts";
import { type HistoryReader, historyFor } from "./admiral-history.ts";
import { batching } from "./batching.ts";
import type { Cache } from "./cache.ts";
import { loaderOn } from "./loading.ts";
import { insertMatch, insertResults, insertSeat, makeHostDue } from "./saving.ts";
import { type Updater, updateOf, updaterOn } from "./updating.ts";

/** What a command did. If it was refused or changed nothing, `after` is `before`. */
export interface Change {
  readonly before: OnlineMatch;
  readonly after: OnlineMatch;
  readonly refusal?: OnlineRefusal;
}

/** Runs exactly once for each match, inside the transaction that ends it. It may return an amended match. */
export type EndStep = (tx: Db, ended: OnlineMatch) => Promise<OnlineMatch> | Promise<void>;

/**
 * Returns a write that must share a change's transaction, if the change calls for one. `before` is undefined for a new
 * match. It is asked about every shot, so it must answer quickly.
 */
export type ChangeStep = (
  before: OnlineMatch | undefined,
  after: OnlineMatch,
) => ((tx: Db) => Promise<void>) | undefined;

export interface Writer {
  /** Returns undefined if there is no such match. */
  play(id: string, command: OnlineCommand): Promise<Change | undefined>;
  /** Returns undefined if the room code is taken. */
  open(opening: Opening): Promise<OnlineMatch | undefined>;
}

/** Reads and writes matches in a transaction that its caller commits. */
export interface Participant extends Writer {
  load(id: string): Promise<OnlineMatch | undefined>;
  /** Tells everyone of the writes. Call it after the commit. */
  announce(): void;
}

export interface WritePath extends Writer {
  within(tx: Db): Participant;
  /** Makes several writes in one transaction. Nobody is told of any until all are committed. */
  transaction<Value>(work: (writer: Participant, tx: Db) => Promise<Value>): Promise<Value>;
}

interface Parts {
  readonly db: Db;
  readonly cache: Cache;
  readonly clock: Clock;
  readonly random: Random;
  readonly log: Log;
  readonly uptime: Uptime;
  readonly events: Events;
  readonly endSteps: readonly EndStep[];
  readonly changeSteps: readonly ChangeStep[];
  readonly historyOf: HistoryReader;
  readonly announce: (online: OnlineMatch) => void;
}

/** The database or a transaction, with its statements. */
interface Target {
  readonly db: Db;
  readonly load: (id: string) => Promise<OnlineMatch | undefined>;
  readonly update: Updater;
  readonly written: (online: OnlineMatch) => void;
}

/** The only way to change a match: load, decide, write if the version is unchanged, commit, then announce. */
export function createWritePath({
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
}: Parts): WritePath {
  const moment = (): Moment => ({ now: clock.now(), random });

  /** Returns undefined if another write came first. */
  async function attempt(target: Target, before: OnlineMatch, command: OnlineCommand): Promise<Change | undefined> {
    const decision = decide(before, command, moment());
    if (!decision.ok) return { before, after: before, refusal: decision.refusal };
    if (decision.value === before) return { before, after: before };
    const after = await save(target, before, { ...decision.value, version: before.version + 1 });
    if (!after) return undefined;
    target.written(after);
    return { before, after };
  }

  // After a lost race the command is decided again. Each loss means that another write succeeded, so the loop ends.
  async function play(target: Target, id: string, command: OnlineCommand): Promise<Change | undefined> {
    for (;;) {
      const before = await target.load(id);
      if (!before) return undefined;
      const change = await attempt(target, before, command);
      if (change) return change;
    }
  }

  async function openedOn(from: Db, opening: Opening): Promise<OnlineMatch> {
    const history = await historyFor(historyOf, from, opening.host, opening.opponent);
    return opened(opening, moment(), history);
  }

  async function open(target: Target, opening: Opening): Promise<OnlineMatch | undefined> {
    const online = await openedOn(target.db, opening);
    if (!(await target.db.transaction((tx) => insert(tx, online)))) return undefined;
    target.written(online);
    return online;
  }

  async function insert(tx: Db, online: OnlineMatch): Promise<boolean> {
    if (!(await insertMatch(tx, online))) return false;
    for (const store of otherSteps(undefined, online)) await store(tx, online);
    return true;
  }

  async function save(target: Target, before: OnlineMatch, after: OnlineMatch): Promise<OnlineMatch | undefined> {
    const steps = [...stepsAfter(before, after), ...otherSteps(before, after)];
    if (steps.length === 0) return (await target.update(updateOf(before, after))) ? after : undefined;
    const saved = target.db.transaction(async (tx) => {
      const update = updaterOn(tx);
      if (!(await update(updateOf(before, after)))) return undefined;
      let amended = after;
      for (const step of steps) amended = (await step(tx, amended)) ?? amended;
      if (amended !== after) await update(updateOf(after, amended));
      return amended;
    });
    return saved.catch((error: unknown) => {
      // One of the rematch's players has just been deleted. The retry will refuse the command.
      if (isMissingReference(error) && agreedRematch(before, after)) return undefined;
      throw error;
    });
  }

  /** Returns the writes that must share a transaction with the change, besides its own row and move. */
  function stepsAfter(before: OnlineMatch, after: OnlineMatch): readonly EndStep[] {
    if (!before.match.result && after.match.result)
      return [insertResults, ...endSteps, ...stepsToOpen(reopening(before, after))];
    if (!before.seatStates[1] && after.seatStates[1])
      return [(tx) => insertSeat(tx, after, 1), (tx) => makeHostDue(tx, after.id, clock.now())];
    return stepsToOpen(agreedRematch(before, after));
  }

  function otherSteps(before: OnlineMatch | undefined, after: OnlineMatch): EndStep[] {
    return [...changeSteps.flatMap((step) => step(before, after) ?? []), ...eventSteps(before, after)];
  }

  function eventSteps(before: OnlineMatch | undefined, { id: matchId, kind, terms, match }: OnlineMatch): EndStep[] {
    if (!match.result || before?.match.result) return [];
    const store = events.prepare(MATCH_ENDED, { matchId, kind, terms, reason: match.result.reason });
    return store ? [store] : [];
  }

  function stepsToOpen(opening: Opening | undefined): EndStep[] {
    return opening ? [async (tx) => void (await insert(tx, await openedOn(tx, opening)))] : [];
  }

  // If an outage delayed the load, `ensure` moves the clocks and the version, so a write on the old deadline fails.
  async function load(id: string): Promise<OnlineMatch | undefined> {
    const online = await cache.load(id);
    await uptime.ensure();
    return online;
  }

  function within(tx: Db): Participant {
    const changes: OnlineMatch[] = [];
    const written = (online: OnlineMatch): void => void changes.push(online);
    const target: Target = { db: tx, load: loaderOn(tx), update: updaterOn(tx), written };
    return {
      load: target.load,
      play: (id, command) => play(target, id, command),
      open: (opening) => open(target, opening),
      announce() {
        for (const online of changes) announce(online);
      },
    };
  }

  const direct: Target = { db, load, update: batching(updaterOn(db), db, log), written: announce };
  return {
    async play(id, command) {
      await uptime.ensure();
      // A shot is first tried on the cached match. That may be stale, so any outcome but a write is decided again.
      const cached = command.type === "fire" || command.type === "bot-fire" ? cache.peek(id) : undefined;
      const change = cached && (await attempt(direct, cached, command));
      return change && change.after !== cached ? change : play(direct, id, command);
    },
    open: (opening) => uptime.ensure().then(() => open(direct, opening)),
    within,
    async transaction(work) {
      await uptime.ensure();
      const [value, participant] = await db.transaction(async (tx) => {
        const writer = within(tx);
        return [await work(writer, tx), writer] as const;
      });
      participant.announce();
      return value;
    },
  };
}
