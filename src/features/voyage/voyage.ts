import { eq } from "drizzle-orm";
import type { CaptainId } from "../../bots/bot.ts";
import { CAPTAINS } from "../../bots/captains/captains.ts";
import type { Db } from "../../platform/db/database.ts";
import { timeText } from "../../platform/time.ts";
import { newToken } from "../../platform/tokens.ts";
import type { DataRegistry, Player } from "../accounts/index.ts";
import { runningAgainst, type WithLobbyLock } from "../lobby/index.ts";
import { asOccupant, type Clocks, matches } from "../matches/index.ts";
import { type Progress, progressOf } from "./progress.ts";
import { stars } from "./tables.ts";

const STAR_NAMES = ["the win", "the first goal", "the second goal"];

export interface Voyage {
  progressOf(playerId: string | undefined): Promise<Progress>;
  /**
   * Starts or resumes the fight with a captain, by default the next one, and returns the match's id. Returns undefined
   * if that island is not open yet.
   */
  sail(player: Player, captain?: CaptainId): Promise<string | undefined>;
}

interface Parts {
  readonly db: Db;
  readonly withLobbyLock: WithLobbyLock;
  readonly clocks: Clocks;
  readonly accountData: DataRegistry;
}

export function createVoyage({ db, withLobbyLock, clocks, accountData }: Parts): Voyage {
  accountData.register("voyage", {
    tables: [stars],
    async export(from, { id }) {
      const rows = await from.select().from(stars).where(eq(stars.playerId, id)).orderBy(stars.earnedAt, stars.star);
      return {
        stars: rows.map(({ captain, star, earnedAt }) => ({
          captain,
          for: STAR_NAMES[star],
          earnedAt: timeText(earnedAt),
        })),
      };
    },
    tally: async (from, { id }) => ({ stars: await from.$count(stars, eq(stars.playerId, id)) }),
  });

  return {
    progressOf: (playerId) => progressOf(db, playerId),
    sail: (player, chosen) =>
      withLobbyLock(async (writer, tx) => {
        const { islands, next } = await progressOf(tx, player.id);
        const captain = chosen ?? next;
        if (!islands.some((island) => island.captain === captain && island.open)) return undefined;
        const running = await runningAgainst(tx, player.id, captain, eq(matches.kind, "voyage"));
        if (running) return running;
        const opened = await writer.open({
          id: newToken(),
          kind: "voyage",
          rules: CAPTAINS[captain].rules,
          clocks,
          host: asOccupant(player),
          opponent: { kind: "bot", level: captain },
        });
        return opened?.id;
      }),
  };
}
