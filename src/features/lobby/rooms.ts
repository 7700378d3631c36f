import { eq } from "drizzle-orm";
import type { Rules } from "../../engine/board/rules.ts";
import type { Random } from "../../engine/random.ts";
import type { Db } from "../../platform/db/database.ts";
import { newToken } from "../../platform/tokens.ts";
import type { Player } from "../accounts/index.ts";
import { asOccupant, type Clocks, type Matches, matches as matchRows, type OnlineMatch } from "../matches/index.ts";
import { type Pace, timingFor } from "./pace.ts";
import { newRoomCode } from "./room-code.ts";

interface RoomOptions {
  readonly rules: Rules;
  readonly pace: Pace;
  readonly listed: boolean;
}

export interface Rooms {
  create(host: Player, options: RoomOptions): Promise<OnlineMatch>;
  find(code: string): Promise<OnlineMatch | undefined>;
}

interface Parts {
  readonly db: Db;
  readonly matches: Matches;
  readonly random: Random;
  readonly clocks: Clocks;
}

export function createRooms({ db, matches, random, clocks }: Parts): Rooms {
  return {
    async create(host, { rules, pace, listed }) {
      for (;;) {
        const room = await matches.open({
          id: newToken(),
          kind: "room",
          code: newRoomCode(random),
          listed,
          rules,
          ...timingFor(pace, clocks, rules),
          host: asOccupant(host),
        });
        if (room) return room;
      }
    },
    async find(code) {
      const [row] = await db.select({ id: matchRows.id }).from(matchRows).where(eq(matchRows.code, code));
      return row && matches.load(row.id);
    },
  };
}
