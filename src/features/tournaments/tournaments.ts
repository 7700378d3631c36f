import { isDeepStrictEqual } from "node:util";
import { and, eq, gt } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { toStoredRules } from "../../engine/variants/stored-rules.ts";
import type { Db } from "../../platform/db/database.ts";
import { newToken } from "../../platform/tokens.ts";
import { type DataRegistry, lockPlayer } from "../accounts/index.ts";
import { newRoomCode } from "../lobby/index.ts";
import { type Matches, matches as matchRows, type OnlineView, viewerOf } from "../matches/index.ts";
import type { Names } from "../names/index.ts";
import { registerTournamentsData } from "./account-data.ts";
import { closestOf } from "./battles.ts";
import { TOURNAMENT_DUE } from "./events.ts";
import { type Listing, listsFor, type TournamentLists, type Unfinished, unfinishedReader } from "./lists.ts";
import { afterPairing } from "./model/progress.ts";
import type { SetUp, Tournament } from "./model/tournament.ts";
import { type Overview, overviewOf, type TournamentView, viewFor } from "./model/view.ts";
import { type ScheduleParts, startSchedule } from "./schedule.ts";
import { loadRest, toRow } from "./store.ts";
import { hosts, pairings, tournaments } from "./tables.ts";
import { type ChangeTournament, createWritePath, type WriteParts } from "./write-path.ts";

const MOST_CACHED = 50;
/** The same form from the same host within this time is taken for a second press. */
const SECOND_PRESS_MS = 30_000;

export interface Tournaments {
  /** Returns the new tournament's code. A second press returns the same one. */
  create(hostId: string, setUp: SetUp): Promise<string>;
  readonly change: ChangeTournament;
  view(code: string, playerId: string | undefined): Promise<TournamentView | undefined>;
  /** The view of the tournament that a match belongs to. */
  viewAround(matchId: string, playerId: string | undefined): Promise<TournamentView | undefined>;
  /** The viewer's match, if they have one and have yet to see it. */
  unseenMatch(view: TournamentView, playerId: string | undefined): Promise<string | undefined>;
  isHostKey(code: string, key: string): Promise<boolean>;
  battles(view: TournamentView, shownId?: string): Promise<OnlineView[]>;
  lists(playerId: string | undefined): Promise<TournamentLists>;
  /** The first few that the player hosts or has entered, with those that are running first. */
  unfinishedOf(playerId: string): Promise<Unfinished[]>;
  stop(): Promise<void>;
}

type Parts = ScheduleParts &
  WriteParts & { readonly matches: Matches; readonly accountData: DataRegistry; readonly names: Names };

export function startTournaments(parts: Parts): Tournaments {
  const { db, bus, events, matches, clock, random, accountData, names } = parts;
  const change = createWritePath(parts);
  const readUnfinished = unfinishedReader(db);
  // Every entrant's page asks for each version, so it is read and ranked only once.
  const cache = new LRUCache<string, { tournament: Tournament; overview: Overview }>({ max: MOST_CACHED });
  registerTournamentsData(accountData, events);

  async function read(code: string) {
    const [row] = await db.select().from(tournaments).where(eq(tournaments.code, code));
    const cached = row && cache.get(code);
    if (!row || cached?.tournament.version === row.version) return cached;
    const tournament = await loadRest(db, row);
    const entry = { tournament, overview: overviewOf(tournament) };
    cache.set(code, entry);
    return entry;
  }

  /** A name that the filter has come to refuse is replaced by the code, for all but the host. */
  const titleOf = ({ name, code }: Pick<Tournament, "name" | "code">): string =>
    names.allowsTitle(name) ? name : code;

  const view: Tournaments["view"] = async (code, playerId) => {
    const found = await read(code);
    if (!found) return undefined;
    const seen = viewFor(found.tournament, found.overview, playerId, clock.now());
    const name = seen.hostKey === undefined ? titleOf(seen) : seen.name;
    return { ...seen, name, generatedNames: seen.generatedNames || !names.mayChoose };
  };

  /** Returns false if a room or another tournament has the code, since the home page's field finds both. */
  async function insert(tx: Db, tournament: Tournament, playerId: string): Promise<boolean> {
    const { code, createdAt } = tournament;
    if ((await tx.$count(matchRows, eq(matchRows.code, code))) > 0) return false;
    const row = toRow(tournament, afterPairing(tournament, createdAt).dueAt);
    if ((await tx.insert(tournaments).values(row).onConflictDoNothing().returning()).length === 0) return false;
    await tx.insert(hosts).values({ code, playerId, since: createdAt });
    return true;
  }

  return {
    async create(hostId, setUp) {
      const code = await db.transaction(async (tx) => {
        // The lock makes the second of two presses wait for the first.
        await lockPlayer(tx, hostId, "no key update");
        const earlier = await justCreated(tx, hostId, setUp, clock.now());
        if (earlier) return earlier;
        for (;;) {
          const tournament = opened(setUp, newRoomCode(random), hostId, clock.now());
          if (await insert(tx, tournament, hostId)) return tournament.code;
        }
      });
      bus.publish(TOURNAMENT_DUE, null);
      return code;
    },
    change,
    view,
    async viewAround(matchId, playerId) {
      const [row] = await db.select({ code: pairings.code }).from(pairings).where(eq(pairings.matchId, matchId));
      return row && view(row.code, playerId);
    },
    async unseenMatch({ own }, playerId) {
      if (typeof own !== "object" || own.matchId === undefined) return undefined;
      await matches.presence.flush();
      const online = await matches.load(own.matchId);
      const seat = online && !online.match.result ? viewerOf(online, playerId) : "spectator";
      return seat !== "spectator" && !online?.seatStates[seat]?.arrived ? own.matchId : undefined;
    },
    isHostKey: async (code, key) => (await read(code))?.tournament.hostKey === key,
    battles: ({ matchIds }, shownId) => closestOf(parts, matchIds, { shownId, now: clock.now() }),
    async lists(playerId) {
      const { own, open } = await listsFor(db, playerId);
      const titled = (listing: Listing): Listing => ({ ...listing, name: titleOf(listing) });
      return { own: own.map(titled), open: open.map(titled) };
    },
    unfinishedOf: async (playerId) => (await readUnfinished(playerId)).map((own) => ({ ...own, name: titleOf(own) })),
    stop: startSchedule(parts, change),
  };
}

async function justCreated(tx: Db, hostId: string, setUp: SetUp, now: number): Promise<string | undefined> {
  const recent = await tx
    .select({ row: tournaments })
    .from(hosts)
    .innerJoin(tournaments, eq(tournaments.code, hosts.code))
    .where(
      and(eq(hosts.playerId, hostId), eq(tournaments.phase, "open"), gt(tournaments.createdAt, now - SECOND_PRESS_MS)),
    );
  const chosen = { ...setUp, rules: toStoredRules(setUp.rules) };
  return recent.find(({ row }) => isDeepStrictEqual(row, { ...row, ...chosen }))?.row.code;
}

function opened(setUp: SetUp, code: string, hostId: string, createdAt: number): Tournament {
  return {
    ...setUp,
    code,
    version: 1,
    hostKey: newToken(),
    hostIds: [hostId],
    phase: "open",
    locked: false,
    createdAt,
    startedAt: null,
    endsAt: null,
    pausedAt: null,
    entrants: [],
    pairings: [],
  };
}
