import { and, eq, gt, inArray, max, not, or } from "drizzle-orm";
import { pick, type Random } from "../../engine/random.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/db/database.ts";
import type { Bus } from "../../platform/events/bus.ts";
import { DAY_MS } from "../../platform/time.ts";
import type { AccountData } from "../account-data/index.ts";
import { type Account, botsOf, PLAYER_CHANGED, players, sessions } from "../accounts/index.ts";
import { type AdminAction, logAction } from "../admin-log/index.ts";
import { closeInvitationsTo } from "../friends/index.ts";
import type { WithLobbyLock } from "../lobby/index.ts";
import { eject, type Writer } from "../matches/index.ts";
import type { Names } from "../names/index.ts";
import { bar, unbar } from "../ratings/index.ts";
import {
  entriesOf,
  renameEntry,
  retitle,
  type TournamentName,
  type Tournaments,
  titlesOf,
} from "../tournaments/index.ts";
import { type Sanction, sanctionsOf } from "./notices.ts";
import { deletionNotices, type Reset, sanctions } from "./tables.ts";

const REPEAT_MS = 60_000;

/** What the operator can do to a player. Each is logged in its own transaction, and a second press does no harm. */
export interface Sanctions {
  /** Returns false if the player has no chosen name or title to replace. */
  resetName(player: Account, reason: string): Promise<boolean>;
  /** Replaces any suspension that is running. The player and their bots lose their running matches and invitations. */
  suspend(player: Account, reason: string, days: number): Promise<void>;
  takeOffLadder(player: Account, reason: string): Promise<void>;
  erase(player: Account, reason: string): Promise<void>;
  undo(player: Account, number: number): Promise<void>;
  of(playerId: string): Promise<Sanction[]>;
}

interface Parts {
  readonly db: Db;
  readonly bus: Bus;
  readonly clock: Clock;
  readonly random: Random;
  readonly names: Names;
  readonly withLobbyLock: WithLobbyLock;
  readonly tournaments: Pick<Tournaments, "change">;
  readonly accountData: AccountData;
}

type NewSanction = Pick<Sanction, "kind" | "reason"> & Partial<Pick<Sanction, "at" | "until" | "reset">>;

export function createSanctions(parts: Parts): Sanctions {
  const { db, bus, clock, random, names, withLobbyLock, tournaments, accountData } = parts;

  // The lobby's lock puts the operator's presses in order, and keeps Quick match from seating the player meanwhile.
  async function act<Value>(playerId: string, work: (tx: Db, writer: Writer) => Promise<Value>): Promise<Value> {
    const value = await withLobbyLock((writer, tx) => work(tx, writer));
    bus.publish(PLAYER_CHANGED, { playerId });
    return value;
  }

  async function impose(tx: Db, playerId: string, sanction: NewSanction, action: AdminAction): Promise<void> {
    const { at = clock.now() } = sanction;
    await tx.insert(sanctions).values({ ...sanction, playerId, at });
    const owner = tx.select({ id: players.ownerId }).from(players).where(eq(players.id, playerId));
    await tx
      .update(players)
      .set({ sanctioned: true })
      .where(or(eq(players.id, playerId), inArray(players.id, owner)));
    await logAction(tx, at, action, playerId);
  }

  async function restoreNames(tx: Db, playerId: string, { name, entries, titles, given }: Reset): Promise<void> {
    for (const title of titles) await retitle(tx, title);
    for (const entry of entries)
      await renameEntry(tx, playerId, { ...entry, mask: names.maskFor(entry.name, playerId) });
    // A name that the player has chosen since is left alone.
    await tx
      .update(players)
      .set({ name, mask: names.maskFor(name, playerId) })
      .where(and(eq(players.id, playerId), eq(players.name, given)));
  }

  return {
    of: (playerId) => sanctionsOf(db, playerId),

    resetName: ({ id }, reason) =>
      act(id, async (tx) => {
        const [stored] = await tx.select({ name: players.name }).from(players).where(eq(players.id, id));
        const entries = (await entriesOf(tx, id)).filter((entry) => !names.all().has(entry.name));
        const titles = await withdrawTitles(tx, id);
        if (!stored || (names.all().has(stored.name) && entries.length + titles.length === 0)) return false;
        const given = pick(names.in().flat(), random);
        for (const { code } of entries) await renameEntry(tx, id, { code, name: given, mask: null });
        await tx.update(players).set({ name: given, mask: null }).where(eq(players.id, id));
        await impose(
          tx,
          id,
          { kind: "name", reason, reset: { ...stored, entries, titles, given } },
          { action: "reset-name" },
        );
        return true;
      }),

    async suspend(player, reason, days) {
      const { id } = player;
      await act(id, async (tx, writer) => {
        if ((await sanctionsOf(tx, id)).some((earlier) => isRepeat(earlier, reason, days, clock.now()))) return;
        for (const each of [player, ...(await botsOf(tx, id))]) await eject(writer, tx, each.id);
        await closeInvitationsTo(writer, tx, id);
        await tx
          .update(sanctions)
          .set({ undone: true })
          .where(and(eq(sanctions.playerId, id), gt(sanctions.until, clock.now())));
        const at = clock.now();
        await impose(
          tx,
          id,
          { kind: "suspension", reason, at, until: at + days * DAY_MS },
          { action: "suspend", days },
        );
        await syncSuspension(tx, id);
      });
      for (const each of [player, ...(await botsOf(db, id))]) {
        for (const { code } of await entriesOf(db, each.id))
          await tournaments.change(code, { player: each, command: { type: "expel" } });
      }
    },

    takeOffLadder: ({ id }, reason) =>
      act(id, async (tx) => {
        if ((await sanctionsOf(tx, id)).some(({ kind, undone }) => kind === "ladder" && !undone)) return;
        await bar(tx, id, clock.now());
        await impose(tx, id, { kind: "ladder", reason }, { action: "take-off-ladder" });
      }),

    async erase(player, reason) {
      const signedIn = await db
        .select({ sessionId: sessions.id })
        .from(sessions)
        .where(eq(sessions.playerId, player.id));
      // The operator resets a title through its host, so this is the last chance to remove a rude one.
      await withdrawTitles(db, player.id);
      await accountData.erase(player, "vanish", async (tx) => {
        const at = clock.now();
        for (const { sessionId } of signedIn)
          await tx.insert(deletionNotices).values({ sessionId, reason, at }).onConflictDoNothing();
        await logAction(tx, at, { action: "delete" }, player.id);
      });
      bus.publish(PLAYER_CHANGED, { playerId: player.id });
    },

    undo: ({ id }, number) =>
      act(id, async (tx) => {
        const [sanction] = await tx
          .update(sanctions)
          .set({ undone: true })
          .where(and(eq(sanctions.playerId, id), eq(sanctions.number, number), not(sanctions.undone)))
          .returning();
        if (!sanction) return;
        if (sanction.reset) await restoreNames(tx, id, sanction.reset);
        if (sanction.kind === "ladder") await unbar(tx, id);
        if (sanction.kind === "suspension") await syncSuspension(tx, id);
        await logAction(tx, clock.now(), { action: `undo-${sanction.kind}` }, id);
      }),
  };
}

/** Replaces the titles of the player's tournaments with their codes, and returns the old titles. */
async function withdrawTitles(tx: Db, playerId: string): Promise<TournamentName[]> {
  const titles = await titlesOf(tx, playerId);
  for (const { code } of titles) await retitle(tx, { code, name: code });
  return titles;
}

/** Whether the same suspension has only just been imposed, as after a double click. */
function isRepeat({ undone, reason, at, until }: Sanction, newReason: string, days: number, now: number): boolean {
  return !undone && reason === newReason && until === at + days * DAY_MS && now - at < REPEAT_MS;
}

/** Copies the end of the player's suspension to their own row, which every request reads anyway. */
async function syncSuspension(tx: Db, playerId: string): Promise<void> {
  const [latest] = await tx
    .select({ until: max(sanctions.until) })
    .from(sanctions)
    .where(and(eq(sanctions.playerId, playerId), not(sanctions.undone)));
  await tx
    .update(players)
    .set({ suspendedUntil: latest?.until ?? null })
    .where(eq(players.id, playerId));
}
