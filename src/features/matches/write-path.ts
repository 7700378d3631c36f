import type { Random } from "../../engine/random.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/database.ts";
import { decide, type OnlineCommand, type OnlineRefusal } from "./decide.ts";
import { loadMatch } from "./loading.ts";
import type { OnlineMatch } from "./online-match.ts";
import { agreedRematch, type Opening, opened } from "./opening.ts";
import { insertMatch, insertResults, insertSeat, updateMatch } from "./saving.ts";
import type { Moment } from "./steps.ts";
import type { Uptime } from "./uptime.ts";

/** What a command did. If it was refused or changed nothing, `after` is `before`. */
export interface Change {
  readonly before: OnlineMatch;
  readonly after: OnlineMatch;
  readonly refusal?: OnlineRefusal;
}

/** Runs inside the transaction that ends a match, exactly once for each match. */
export type EndStep = (tx: Db, ended: OnlineMatch) => Promise<void>;

export interface Writer {
  /** Gives undefined if there is no such match. */
  play(id: string, command: OnlineCommand): Promise<Change | undefined>;
  /** Gives undefined if the room code is taken. */
  open(opening: Opening): Promise<OnlineMatch | undefined>;
}

export interface WritePath extends Writer {
  /** Makes several writes in one transaction. Nobody is told of any until all are committed. */
  together<Value>(work: (writer: Writer, tx: Db) => Promise<Value>): Promise<Value>;
}

interface Parts {
  readonly db: Db;
  readonly clock: Clock;
  readonly random: Random;
  readonly uptime: Uptime;
  readonly endSteps: readonly EndStep[];
  readonly announce: (online: OnlineMatch) => void;
}

/** The one way in which a match changes: load, decide, write if the version still stands, commit, then tell. */
export function createWritePath({ db, clock, random, uptime, endSteps, announce }: Parts): WritePath {
  const moment = (): Moment => ({ now: clock.now(), random });

  function writerOn(target: Db, written: (online: OnlineMatch) => void): Writer {
    return {
      async play(id, command) {
        // A lost race is decided afresh. Each loss means that another write succeeded, so this ends.
        for (;;) {
          const before = await loadMatch(target, id);
          if (!before) return undefined;
          const decision = decide(before, command, moment());
          if (!decision.ok) return { before, after: before, refusal: decision.refusal };
          if (decision.value === before) return { before, after: before };
          const after = { ...decision.value, version: before.version + 1 };
          if (await save(target, before, after)) {
            written(after);
            return { before, after };
          }
        }
      },
      async open(opening) {
        const online = opened(opening, moment());
        return (await target.transaction((tx) => insertMatch(tx, online))) ? online : undefined;
      },
    };
  }

  async function save(target: Db, before: OnlineMatch, after: OnlineMatch): Promise<boolean> {
    const steps = stepsAfter(before, after);
    if (steps.length === 0) return updateMatch(target, before, after);
    return target.transaction(async (tx) => {
      if (!(await updateMatch(tx, before, after))) return false;
      for (const step of steps) await step(tx, after);
      return true;
    });
  }

  /** What must be stored together with a change, besides its own row and move. */
  function stepsAfter(before: OnlineMatch, after: OnlineMatch): readonly EndStep[] {
    if (!before.match.result && after.match.result) return [insertResults, ...endSteps];
    if (!before.sitters[1] && after.sitters[1]) return [(tx) => insertSeat(tx, after, 1)];
    const rematch = agreedRematch(before, after);
    return rematch ? [async (tx) => void (await insertMatch(tx, opened(rematch, moment())))] : [];
  }

  const direct = writerOn(db, announce);
  return {
    play: (id, command) => uptime.ensure().then(() => direct.play(id, command)),
    open: (opening) => uptime.ensure().then(() => direct.open(opening)),
    async together(work) {
      await uptime.ensure();
      const written: OnlineMatch[] = [];
      const value = await db.transaction((tx) =>
        work(
          writerOn(tx, (online) => written.push(online)),
          tx,
        ),
      );
      for (const online of written) announce(online);
      return value;
    },
  };
}
