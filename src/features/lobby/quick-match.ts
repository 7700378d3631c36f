import { classicRules, ONLINE_SWITCHES } from "../../engine/board/rules.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import { newToken } from "../../platform/tokens.ts";
import type { Player } from "../accounts/index.ts";
import { asOccupant, type Clocks, type Matches, type Writer } from "../matches/index.ts";
import { nearestTo } from "../ratings/index.ts";
import type { Site } from "../site/index.ts";
import type { WithLobbyLock } from "./lobby-lock.ts";
import { joinTable, openTables, runningQuickMatch } from "./open-tables.ts";
import { acceptPerson, askStandbys, type Standby, standbysIn } from "./standby.ts";

const PAIRING_MS = 1000;

export interface QuickMatch {
  /** Returns the id of the player's quick match: the one they are already in, an open table, or a new one. */
  seat(player: Player): Promise<string>;
  /** Does the same for a player who was asked in their bot match. Returns undefined if they answer too late. */
  accept(botMatchId: string, player: Player): Promise<string | undefined>;
  stop(): Promise<void>;
}

interface Parts {
  readonly db: Db;
  readonly withLobbyLock: WithLobbyLock;
  readonly matches: Pick<Matches, "presence" | "playing" | "untimed">;
  readonly clock: Clock;
  readonly clocks: Clocks;
  readonly site: Site;
}

export function startQuickMatch({ db, withLobbyLock, matches, clock, clocks, site }: Parts): QuickMatch {
  /** Only a player whose bot match is open is asked. */
  function presentStandbys(from: Db): Promise<Standby[]> {
    return standbysIn(
      from,
      matches.untimed.present().map(({ matchId }) => matchId),
    );
  }

  async function ask(writer: Writer, tx: Db, someoneWaits: boolean): Promise<void> {
    await askStandbys(writer, tx, { standbys: await presentStandbys(tx), someoneWaits, now: clock.now() });
  }

  async function seat(writer: Writer, tx: Db, player: Player, alone: boolean): Promise<string> {
    const own = await runningQuickMatch(tx, player.id);
    if (own) return own;
    const table = await nearestTo(tx, player, await openTables(tx, clock.now(), player.id));
    if (table) {
      await joinTable(writer, tx, table, player);
      return table.id;
    }
    const id = newToken();
    const rules = classicRules(ONLINE_SWITCHES);
    await writer.open({
      id,
      kind: "quick",
      listed: true,
      rules,
      clocks,
      host: asOccupant(player),
      hostFlags: { alone },
    });
    await ask(writer, tx, true);
    return id;
  }

  // Two tables can be waiting at once if the first player was absent when the second came.
  async function pair(writer: Writer, tx: Db): Promise<void> {
    const tables = await openTables(tx, clock.now());
    const pairable = tables.length > 1 ? tables : [];
    for (const older of pairable) {
      const newer = await nearestTo(tx, older.player, await openTables(tx, clock.now(), older.player.id));
      if (!newer) continue;
      await joinTable(writer, tx, older, newer.player);
      await writer.play(newer.id, { type: "cancel", into: older.id, playerId: newer.player.id });
      return ask(writer, tx, tables.length > 2);
    }
    await ask(writer, tx, tables.length > 0);
  }

  const stop = clock.every(PAIRING_MS, async () => {
    if (!matches.presence.isAnyoneWaiting() || site.options().draining) return;
    const hasWork =
      (await openTables(db, clock.now(), undefined, 2)).length === 2 || (await presentStandbys(db)).length > 0;
    if (hasWork) await withLobbyLock(pair);
  });

  return {
    async seat(player) {
      const alone = (await matches.playing(player.id)) === 0;
      return withLobbyLock((writer, tx) => seat(writer, tx, player, alone));
    },
    accept: (matchId, player) =>
      withLobbyLock((writer, tx) => acceptPerson(writer, tx, { matchId, player, now: clock.now() })),
    stop,
  };
}
