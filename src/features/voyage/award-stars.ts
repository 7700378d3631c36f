import { starsEarned } from "../../analysis/goals.ts";
import { isLevel } from "../../bots/bot.ts";
import { CAPTAINS } from "../../bots/captains/captains.ts";
import { viewFor } from "../../engine/match/secrecy.ts";
import type { Db } from "../../platform/db/database.ts";
import { type OnlineMatch, withFlags } from "../matches/index.ts";
import { progressOf } from "./progress.ts";
import { stars } from "./tables.ts";

/** An end step, so that a fight's last update shows the stars, and its button leads to an island that is open. */
export async function awardStars(tx: Db, ended: OnlineMatch): Promise<OnlineMatch> {
  const { kind, match, seatStates, endedAt: earnedAt } = ended;
  const [player, bot] = seatStates.map((seatState) => seatState?.occupant);
  if (kind !== "voyage" || player?.kind !== "player" || bot?.kind !== "bot" || earnedAt === null) return ended;
  const captain = bot.level;
  if (isLevel(captain)) return ended;

  const earned = starsEarned(CAPTAINS[captain], viewFor(match, 0));
  const rows = earned.flatMap((isEarned, star) => (isEarned ? { playerId: player.id, captain, star, earnedAt } : []));
  if (rows.length > 0) await tx.insert(stars).values(rows).onConflictDoNothing();
  const { islands } = await progressOf(tx, player.id);
  return withFlags(ended, 0, { stars: islands.find((island) => island.captain === captain)?.stars });
}
