import { talkUpdate } from "../../../views/talk/remarks.tsx";
import type { Talk } from "../../features/talk/index.ts";
import type { Log } from "../../platform/log.ts";
import { createSerial } from "../../platform/serial.ts";
import type { Audience } from "../matches/streams/audience.ts";

export interface TalkRelay {
  /** Sends a match's players the latest remarks, if there are any. Call it when a stream has just opened. */
  catchUp(matchId: string): void;
  settled(): Promise<void>;
}

interface Parts {
  readonly talk: Talk;
  readonly followed: ReadonlyMap<string, { readonly audience: Audience; readonly seats: ReadonlySet<unknown> }>;
  readonly log: Log;
}

/** Brings table talk to the players' streams in this process, each in its own language. Spectators get none. */
export function relayTalk({ talk, followed, log }: Parts): TalkRelay {
  // Reads run one at a time, or an older result could be sent last.
  const inTurn = createSerial();

  async function send(matchId: string, evenSilence: boolean): Promise<void> {
    if (!followed.get(matchId)?.seats.size) return;
    const views = await talk.viewsOf(matchId);
    if (!evenSilence && views.every(({ own }) => !own)) return;
    followed
      .get(matchId)
      ?.audience.aside(({ viewer, t }) => (viewer === "spectator" ? "" : talkUpdate(views[viewer], t)));
  }

  function relay(matchId: string, evenSilence = false): void {
    inTurn(() => send(matchId, evenSilence)).catch((err) => log.warn({ err }, "Table talk could not be read"));
  }

  talk.subscribe({
    changed: (matchId) => relay(matchId, true),
    missed() {
      for (const matchId of followed.keys()) relay(matchId);
    },
  });
  return { catchUp: relay, settled: () => inTurn(async () => {}) };
}
