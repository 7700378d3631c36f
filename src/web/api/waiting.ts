import type { Matches } from "../../features/matches/index.ts";
import type { Clock } from "../../platform/clock.ts";
import { MOST_WAITS } from "../http/limits/figures.ts";
import { tooMany } from "./errors.ts";
import type { Call } from "./serving.ts";

/** A waiting request reads its answer again this often, to find new matches and to keep the bot present. */
const LOOK_MS = 1000;

/** Reads the answer as it stands. It calls `follow` for each match whose next change could alter it. */
type Look<Value> = (follow: (matchId: string) => void) => Promise<{ value: Value; isReady: boolean }>;

export interface Waiting {
  /** Gives the answer once it is ready, or as it stands when the bot's wait has passed. */
  until<Value>(call: Call, look: Look<Value>): Promise<Value>;
  /** Answers every wait now. */
  stop(): Promise<void>;
}

export function startWaiting(matches: Pick<Matches, "follow">, clock: Clock): Waiting {
  const waits = new Set<{ readonly botId: string; readonly wake: () => void }>();
  let stopping = false;

  async function until<Value>({ c, bot, wait }: Call, look: Look<Value>): Promise<Value> {
    if (wait === 0) return (await look(() => {})).value;
    if ([...waits].filter(({ botId }) => botId === bot.id).length >= MOST_WAITS)
      throw tooMany("waits at once", LOOK_MS);
    const deadline = clock.now() + wait * 1000;
    let wake = (): void => {};
    const own = { botId: bot.id, wake: () => wake() };
    const followed = new Map<string, () => void>();
    const follow = (id: string): void => void (followed.has(id) || followed.set(id, matches.follow(id, own.wake)));
    const stopLooking = clock.every(LOOK_MS, own.wake);
    waits.add(own);
    c.env.outgoing.once("close", own.wake);
    try {
      for (;;) {
        // This is made before the look, so that a change during the look is not missed.
        const woken = new Promise<void>((resolve) => {
          wake = resolve;
        });
        const { value, isReady } = await look(follow);
        if (isReady || stopping || clock.now() >= deadline || c.env.outgoing.destroyed) return value;
        await woken;
      }
    } finally {
      waits.delete(own);
      for (const unfollow of followed.values()) unfollow();
      void stopLooking();
    }
  }

  return {
    until,
    async stop() {
      stopping = true;
      for (const { wake } of waits) wake();
    },
  };
}
